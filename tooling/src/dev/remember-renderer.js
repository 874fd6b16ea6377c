// Runs in the development shell, before React. A remote's hot reload starts later, and looks for React in this
// list, which otherwise only the DevTools extension fills.
const hook = globalThis.__REACT_DEVTOOLS_GLOBAL_HOOK__;
const { inject } = hook;
hook.inject = function (renderer) {
  const id = inject.call(this, renderer);
  hook.renderers.set(id, renderer);
  return id;
};
