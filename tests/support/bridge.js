/** The real Rust game behind a page in Chromium: a `lights-out-bridge` process, a line a message. */

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { builtProgram } from "./project.js";

/**
 * @param {string} [folder] holds the `save.json` and `results.json` to start from
 * @param {Record<string, string>} [env] added to its environment
 */
export function startBridge(folder, env = {}) {
  const program = builtProgram("lights-out-bridge", "LIGHTS_OUT_BRIDGE");
  const child = spawn(program, folder ? [folder] : [], {
    env: { ...process.env, ...env },
    stdio: ["pipe", "pipe", "inherit"],
  });
  const closed = once(child, "close");
  const replies = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  child.stdin.on("error", () => {}); // A bridge that has died shows as a missing reply.
  return {
    /**
     * Replies come in the order of the requests.
     *
     * @param {string} command
     * @param {unknown} args
     * @returns {Promise<{ ok: unknown } | { bytes: string } | { error: unknown }>} bytes in base64
     */
    async send(command, args) {
      child.stdin.write(`${JSON.stringify({ command, args })}\n`);
      const { value, done } = await replies.next();
      if (done) throw new Error(`The bridge ended without answering ${command}`);
      return JSON.parse(value);
    },
    async stop() {
      child.kill("SIGKILL");
      await closed;
    },
  };
}

/** Runs in the page before its own scripts, and gives it the part of Tauri's API that it uses. */
export function installTauri() {
  async function invoke(command, args = {}) {
    const reply = await window.sendToBridge(command, JSON.stringify(args));
    if ("error" in reply) throw reply.error;
    if (!("bytes" in reply)) return reply.ok;
    return Uint8Array.from(atob(reply.bytes), (byte) => byte.charCodeAt(0)).buffer;
  }
  window.__TAURI__ = { core: { invoke }, event: { listen: async () => () => {} } };
}
