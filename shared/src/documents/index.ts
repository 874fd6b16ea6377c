// Part of the shared API, loaded on demand. A name that is exported here stays, and keeps its meaning.

export { CalendarButton } from './calendar-button.tsx';
export { DocumentSections } from './document-sections.tsx';
export { DocumentViewer } from './document-viewer.tsx';
export { DownloadButton } from './download-button.tsx';
