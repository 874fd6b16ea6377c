// Part of the shared API, loaded on demand. A name that is exported here stays, and keeps its meaning.
export { EmailChange } from './email-change.tsx';
export { QuestionForm } from './question-form.tsx';
