/** Serves a site to this machine alone, as any static host would. */

import { once } from "node:events";
import { createServer } from "node:http";
import { extname } from "node:path";

/** @type {Record<string, string>} */
const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
};

/**
 * @param {(path: string) => Buffer | undefined} fileAt
 * @param {{ port?: number, folder?: string }} [where] by default, any free port
 */
export async function serve(fileAt, { port = 0, folder = "/" } = {}) {
  const server = createServer((request, response) => {
    const asked = (request.url ?? "").replace(/\?.*/, "");
    const path = asked.slice(folder.length) || "index.html";
    const body = asked.startsWith(folder) ? fileAt(path) : undefined;
    response.writeHead(body ? 200 : 404, { "content-type": TYPES[extname(path)] ?? "text/plain" });
    response.end(body);
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}${folder}`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
