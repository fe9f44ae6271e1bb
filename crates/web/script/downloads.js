// Fetching what a worker needs, since it can fetch nothing itself.

/** @typedef {{signal: AbortSignal, hear: (bytes: number) => void}} Fetching */

/**
 * @param {string} path
 * @param {Fetching} [fetching] For a large file, which can be followed and stopped.
 */
async function download(path, fetching) {
  const response = await fetch(path, { signal: fetching?.signal });
  if (!response.ok || !response.body) throw new Error(`${path}: ${response.status}`);
  const reader = response.body.getReader();
  const parts = [];
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    parts.push(part.value);
    fetching?.hear(part.value.length);
  }
  return new Response(new Blob(parts)).arrayBuffer();
}

/** @param {string} folder */
function cacheOf(folder) {
  const name = `${new URL(".", location.href)} ${folder}`;
  return globalThis.caches?.open(name).catch(() => undefined);
}

/**
 * The service worker does not fetch these, so that a visit with no judging stays small.
 * @param {Published} published
 * @param {string} name
 * @param {Fetching} fetching
 */
async function downloadOnce({ folder, sizes }, name, fetching) {
  const [path, cache] = [`${folder}/${name}`, await cacheOf(folder)];
  const kept = await cache?.match(path);
  if (kept) {
    fetching.hear(sizes[name]);
    return kept.arrayBuffer();
  }
  const bytes = await download(path, fetching);
  // A network's own page for logging in must not be kept in its place.
  if (bytes.byteLength !== sizes[name]) throw new Error(`${path} is not whole`);
  // On a full disk it still works, though not offline.
  await cache?.put(path, new Response(bytes)).catch(() => {});
  return bytes;
}

/** @param {Runtime} runtime */
export async function isDownloaded(runtime) {
  const { folder, sizes } = DOWNLOADS[runtime.folder];
  const kept = await (await cacheOf(folder))?.keys();
  return kept?.length === Object.keys(sizes).length;
}

/**
 * The worker's scripts in order, and its other files by name.
 * @param {Runtime} runtime
 * @param {AbortSignal} signal
 * @param {(done: number, total: number) => void} onProgress
 */
export async function workerFiles({ folder }, signal, onProgress) {
  const published = DOWNLOADS[folder];
  const total = Object.values(published.sizes).reduce((sum, size) => sum + size);
  let done = 0;
  const hear = (/** @type {number} */ bytes) => {
    done += bytes;
    onProgress(done, total);
  };
  const large = async (/** @type {string} */ name) =>
    /** @type {const} */ ([name, await downloadOnce(published, name, { signal, hear })]);
  const [judge, worker, ...named] = await Promise.all([
    download("judge.wasm"),
    download(`${folder}.js`),
    ...Object.keys(published.sizes).map(large),
  ]);
  const { [published.script ?? ""]: foreign, ...files } = Object.fromEntries(named);
  return {
    scripts: foreign ? [worker, foreign] : [worker],
    files: { ...files, "judge.wasm": judge },
  };
}
