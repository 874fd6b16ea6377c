// Part of the shared API, loaded on demand. A name that is exported here stays, and keeps its meaning.
export { MessageThread } from './message-thread.tsx';
export { Timeline } from './timeline.tsx';
