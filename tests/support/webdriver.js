/** The WebDriver protocol, spoken to a WebKitWebDriver that launches the app. Tests use app.js. */

import { once } from "node:events";
import { realpathSync } from "node:fs";
import { createServer } from "node:net";
import { allProcesses, programOf } from "./processes.js";
import { PATIENCE_MS } from "./until.js";

/** The key under which WebDriver passes a reference to an element. */
export const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";

/**
 * Launches `binary` on `desktop` under a driver of its own.
 *
 * @param {Awaited<ReturnType<typeof import("./desktop.js").startDesktop>>} desktop
 * @param {string} binary
 * @param {string[]} args
 */
export async function openSession(desktop, binary, args) {
  const port = await freePort();
  const driver = desktop.start("WebKitWebDriver", [`--port=${port}`, "--host=127.0.0.1"], {
    TAURI_WEBVIEW_AUTOMATION: "true",
  });
  const origin = `http://127.0.0.1:${port}`;
  await desktop.until(() => request("GET", `${origin}/status`), "WebKitWebDriver to listen");
  const alwaysMatch = {
    "webkitgtk:browserOptions": { binary, args },
    timeouts: { script: PATIENCE_MS },
  };
  const { sessionId } = await request("POST", `${origin}/session`, {
    capabilities: { alwaysMatch },
  }).catch((cause) => {
    throw new Error(`The app did not start.\n${desktop.output}`, { cause });
  });
  return {
    /** The app's process. */
    pid: processInGroup(driver.pid, realpathSync(binary)),
    /** @param {string} path */
    get: (path) => request("GET", `${origin}/session/${sessionId}/${path}`),
    /** @param {string} path */
    post: (path, body = {}) => request("POST", `${origin}/session/${sessionId}/${path}`, body),
    end: () => desktop.stop(driver),
  };
}

/**
 * @param {string} method
 * @param {string} url
 * @param {object} [body]
 */
async function request(method, url, body) {
  const signal = AbortSignal.timeout(2 * PATIENCE_MS);
  const response = await fetch(url, { method, body: JSON.stringify(body), signal });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`WebDriver: ${value.error}: ${value.message}`);
  return value;
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/**
 * The id of the process that runs `binary` in a process group.
 *
 * @param {number} group
 * @param {string} binary
 */
function processInGroup(group, binary) {
  const found = allProcesses().find(
    (other) => other.group === group && programOf(other.pid)?.startsWith(binary),
  );
  if (!found) throw new Error(`${binary} is not running`);
  return found.pid;
}
