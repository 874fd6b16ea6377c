import {
  type ByRoleOptions,
  fireEvent,
  queryAllByLabelText,
  queryAllByRole,
  queryAllByText,
} from '@testing-library/dom';
import type { UserEvent } from '@testing-library/user-event';
import { retry } from '../../support/retry.ts';

export type Text = string | RegExp;

export const tidy = (text: string | null) => (text ?? '').replace(/\s+/g, ' ').trim();

/** A string matches any part of the text, unless it has to be `exact`. */
export function matches(text: string | null, wanted: Text, exact = false) {
  if (wanted instanceof RegExp) return wanted.test(tidy(text));
  return exact ? tidy(text) === tidy(wanted) : tidy(text).includes(tidy(wanted));
}

export const isDisabled = (element: Element) => element.closest('[disabled], [aria-disabled=true]') !== null;
export const isShown = (element: Element) => element.closest('[hidden], dialog:not([open])') === null;

function isBehindDialog(element: Element) {
  const top = [...element.ownerDocument.querySelectorAll('dialog[open]')].at(-1);
  return top !== undefined && !top.contains(element);
}

/**
 * Testing Library's queries and actions, under the names of Playwright's locator, so that both kinds of test read
 * alike. It looks its elements up anew at each use, and an action waits until there is exactly one.
 */
export class Locator {
  readonly description: string;
  readonly elements: () => HTMLElement[];
  readonly #user: () => UserEvent;

  constructor(description: string, elements: () => HTMLElement[], user: () => UserEvent) {
    this.description = description;
    this.elements = elements;
    this.#user = user;
  }

  #narrow(step: string, choose: (elements: HTMLElement[]) => HTMLElement[]) {
    return new Locator(`${this.description} > ${step}`, () => choose(this.elements()), this.#user);
  }

  #inside(step: string, query: (parent: HTMLElement) => HTMLElement[]) {
    return this.#narrow(step, (parents) => [...new Set(parents.flatMap(query))]);
  }

  getByRole(role: string, { name, exact, level }: { name?: Text; exact?: boolean; level?: number } = {}) {
    // Testing Library's own check for hidden elements computes the style of every ancestor.
    const options: ByRoleOptions = { hidden: true, level, name: name && ((text) => matches(text, name, exact)) };
    return this.#inside(`${role} ${name ?? ''}`, (parent) =>
      queryAllByRole(parent, role, options).filter(
        (element) => isShown(element) && !element.closest('[aria-hidden=true]'),
      ),
    );
  }

  getByText(wanted: Text) {
    return this.#inside(`text ${wanted}`, (parent) => queryAllByText(parent, (text) => matches(text, wanted)));
  }

  getByLabel(wanted: Text) {
    return this.#inside(`label ${wanted}`, (parent) => queryAllByLabelText(parent, (text) => matches(text, wanted)));
  }

  locator(selector: string) {
    return this.#inside(selector, (parent) => [...parent.querySelectorAll<HTMLElement>(selector)]);
  }

  filter({ hasText = '', hasNotText }: { hasText?: Text; hasNotText?: Text }) {
    const fits = ({ textContent }: Element) =>
      matches(textContent, hasText) && !(hasNotText && matches(textContent, hasNotText));
    return this.#narrow(`with ${hasText}`, (elements) => elements.filter(fits));
  }

  nth(index: number) {
    return this.#narrow(`number ${index}`, (elements) => elements.slice(index).slice(0, 1));
  }

  first() {
    return this.nth(0);
  }

  last() {
    return this.nth(-1);
  }

  all() {
    return this.elements().map((_, index) => this.nth(index));
  }

  /** The one element that is there now. */
  element() {
    const found = this.elements();
    if (found.length !== 1) throw new Error(`Found ${found.length} of ${this.description}`);
    return found[0];
  }

  #usable() {
    return retry(() => {
      const element = this.element();
      if (isDisabled(element) || !isShown(element)) throw new Error(`${this.description} is disabled or hidden`);
      if (isBehindDialog(element)) throw new Error(`${this.description} is behind a dialog`);
      return element;
    });
  }

  getAttribute(name: string) {
    return retry(() => this.element().getAttribute(name));
  }

  inputValue() {
    return retry(() => (this.element() as HTMLInputElement).value);
  }

  async click() {
    await this.#user().click(await this.#usable());
  }

  async dblclick() {
    await this.#user().dblClick(await this.#usable());
  }

  async #setChecked(checked: boolean) {
    const isChecked = () => (this.element() as HTMLInputElement).checked;
    await this.#usable();
    if (isChecked() !== checked) await this.click();
    await retry(() => {
      if (isChecked() !== checked) throw new Error(`${this.description} did not change`);
    });
  }

  check() {
    return this.#setChecked(true);
  }

  uncheck() {
    return this.#setChecked(false);
  }

  /** Replaces the field's text in one go, as pasting does. */
  async fill(text: string) {
    const element = (await this.#usable()) as HTMLInputElement;
    element.focus();
    element.select();
    await (text ? this.#user().paste(text) : this.#user().clear(element));
  }

  async pressSequentially(text: string) {
    (await this.#usable()).focus();
    await this.#user().keyboard(text);
  }

  press(key: string) {
    return this.pressSequentially(`{${key}}`);
  }

  /** By its value or its text. */
  async selectOption(wanted: string) {
    const select = (await this.#usable()) as HTMLSelectElement;
    const option = await retry(() => {
      const found = [...select.options].find(({ value, textContent }) => [value, tidy(textContent)].includes(wanted));
      if (!found) throw new Error(`${this.description} has no option ${wanted}`);
      return found;
    });
    await this.#user().selectOptions(select, option);
  }

  /** For an `input[type=file]`. */
  async setInputFiles(...files: { name: string; mimeType: string; buffer: Buffer }[]) {
    const input = await retry(() => this.element());
    const { File } = input.ownerDocument.defaultView as typeof globalThis;
    const chosen = files.map(({ name, mimeType, buffer }) => new File([buffer], name, { type: mimeType }));
    fireEvent.change(input, { target: { files: chosen } });
  }
}
