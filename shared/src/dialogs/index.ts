// Part of the shared API, loaded on demand. A name that is exported here stays, and keeps its meaning.
export { ConfirmDialog } from './confirm-dialog.tsx';
export { Dialog, DialogActions } from './dialog.tsx';
export { FormDialog } from './form-dialog.tsx';
