const mailbox = document.querySelector('#mailbox');
const pollMs = 2000;

/** Adds and removes whole mails only, so that a selection or the focus stays where it is. */
async function refresh() {
  const response = await fetch(location.href, { cache: 'no-cache' });
  if (!response.ok) return;
  const page = new DOMParser().parseFromString(await response.text(), 'text/html');
  for (const shown of [...mailbox.children]) if (!page.getElementById(shown.id)) shown.remove();
  [...page.querySelector('#mailbox').children].forEach((entry, index) => {
    if (!document.getElementById(entry.id)) mailbox.insertBefore(entry, mailbox.children[index] ?? null);
  });
}

async function poll() {
  // While the server restarts, the next round tries again.
  await refresh().catch(() => undefined);
  setTimeout(poll, pollMs);
}

mailbox.addEventListener('click', async ({ target }) => {
  if (!target.matches('button')) return;
  const code = target.previousElementSibling;
  // Selected first: where the clipboard is refused, the visitor can still copy it.
  getSelection().selectAllChildren(code);
  try {
    await navigator.clipboard.writeText(code.textContent);
    target.textContent = target.dataset.copied;
  } catch {
    target.textContent = target.dataset.selected;
  }
});

setTimeout(poll, pollMs);
