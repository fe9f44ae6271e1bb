// Fetching what a worker needs, since it can fetch nothing itself.

/** @param {string} path */
async function download(path) {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  return response.arrayBuffer();
}

/**
 * The service worker does not fetch these, so that a visit with no judging stays small.
 * @param {string} folder
 * @param {string} name
 */
async function downloadOnce(folder, name) {
  const path = `${folder}/${name}`;
  const cacheName = `${new URL(".", location.href)} ${folder}`;
  const cache = await globalThis.caches?.open(cacheName).catch(() => undefined);
  const kept = await cache?.match(path);
  if (kept) return kept.arrayBuffer();
  const bytes = await download(path);
  // On a full disk it still works, though not offline.
  await cache?.put(path, new Response(bytes)).catch(() => {});
  return bytes;
}

/**
 * The worker's scripts in order, and its other files by name.
 * @param {Runtime} runtime
 */
export async function workerFiles({ name }) {
  const { folder, script, files } = DOWNLOADS[name];
  const [judge, worker, foreignScript, ...contents] = await Promise.all([
    download("judge.wasm"),
    download(`${name}.js`),
    ...[script, ...files].map((file) => downloadOnce(folder, file)),
  ]);
  const named = Object.fromEntries(files.map((file, index) => [file, contents[index]]));
  return { scripts: [worker, foreignScript], files: { ...named, "judge.wasm": judge } };
}
