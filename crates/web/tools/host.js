// As plain a host as there is: files from one folder, on loopback, with no header but their type.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

/** @type {Record<string, string | undefined>} */
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".txt": "text/plain; charset=utf-8",
};

/**
 * @param {string} folder
 * @param {string} [base] The path that the site is under.
 */
export async function host(folder, base = "/") {
  /** @type {string[]} Every path that was asked for. */
  const requests = [];
  /** @type {{pattern?: RegExp}} Paths that match are not found, so that a test can break a download. */
  const withheld = {};
  const server = createServer(async (request, response) => {
    // `URL` resolves any `..`, so no path leads out of the folder.
    const { pathname } = new URL(`http://host${request.url}`);
    requests.push(pathname);
    const file = join(folder, pathname.slice(base.length) || "index.html");
    const isServed = pathname.startsWith(base) && !withheld.pattern?.test(pathname);
    const body = isServed && (await readFile(file).catch(() => undefined));
    const type = TYPES[extname(file)] ?? "application/octet-stream";
    response.writeHead(body ? 200 : 404, { "Content-Type": type }).end(body || "");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  const close = () => server.close().closeAllConnections();
  return { url: `http://127.0.0.1:${address.port}${base}`, requests, withheld, close };
}
