/** Serves `ui` from disk on loopback, under the app's own content security policy. */

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { CONFIG, ROOT } from "./project.js";

const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".woff2": "font/woff2",
};

export async function serveSite() {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://127.0.0.1");
    const path = join(ROOT, "ui", pathname === "/" ? "index.html" : pathname);
    const body = await readFile(path).catch(() => undefined);
    // Browsers ask for an icon unprompted, and the app's web views do not.
    const missing = pathname === "/favicon.ico" ? 204 : 404;
    response.writeHead(body ? 200 : missing, {
      "content-security-policy": CONFIG.app.security.csp,
      "content-type": TYPES[extname(path)] ?? "application/octet-stream",
    });
    response.end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}/`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
