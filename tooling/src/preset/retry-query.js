// Runs inside a remote's entry. The shell retries a remote under `remoteEntry.js?retry=N`; passing that on to
// the chunks keeps the browser from joining a request that hangs, or reusing a bad answer that it cached.
const query = document.currentScript ? new URL(document.currentScript.src).search : '';
const chunkFile = __webpack_get_script_filename__;
__webpack_get_script_filename__ = (chunk) => chunkFile(chunk) + query;

export default () => ({ name: 'retry-query' });
