/**
 * Firefox and WebKit, each with the little that a short run needs: `open(url)`,
 * `evaluate(function, argument)` and `keys(...chords)`. Playwright drives only its own builds of them.
 */

import { execSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { startDesktop } from "./desktop.js";
import { webDriverChord } from "./keys.js";
import { onPath, writeFiles } from "./project.js";
import { openSession } from "./webdriver.js";

/** From the three WebDriver commands. */
const browserOf = (navigate, execute, perform) => ({
  open: (url) => navigate({ url }),
  evaluate: (script, argument = null) =>
    execute({ script: `return (${script})(...arguments)`, args: [argument] }),
  keys: (...chords) =>
    perform({ actions: [{ type: "key", id: "keys", actions: chords.flatMap(webDriverChord) }] }),
});

/** Firefox's own form of WebDriver, in which each message is its length, a colon and JSON. */
async function marionette(t, port) {
  const socket = connect(port, "127.0.0.1");
  t.after(() => socket.destroy());
  const chunks = socket[Symbol.asyncIterator]();
  async function receive() {
    let bytes = Buffer.alloc(0);
    const start = () => bytes.indexOf(":") + 1;
    while (!start() || bytes.length < start() + Number.parseInt(bytes, 10)) {
      bytes = Buffer.concat([bytes, (await chunks.next()).value]);
    }
    return JSON.parse(bytes.subarray(start()));
  }
  await receive();
  return (command) => async (parameters) => {
    const json = JSON.stringify([0, 1, `WebDriver:${command}`, parameters]);
    socket.write(`${Buffer.byteLength(json)}:${json}`);
    const [, , error, result] = await receive();
    if (error) throw new Error(`Firefox: ${error.message}`);
    return result.value;
  };
}

export async function openFirefox(t) {
  const desktop = await startDesktop(t, { env: { NO_AT_BRIDGE: "1" } });
  writeFiles(desktop.home, { "profile/user.js": 'user_pref("marionette.port", 0);' });
  desktop.start(onPath("firefox-esr", "firefox"), ["--marionette", "--profile", "profile"]);
  const port = () => Number(readFileSync(join(desktop.home, "profile/MarionetteActivePort")));
  const command = await marionette(t, await desktop.until(port, "Firefox to listen"));
  await command("NewSession")({});
  return browserOf(...["Navigate", "ExecuteScript", "PerformActions"].map(command));
}

/** WebKitGTK's own small browser. */
export async function openWebKit(t) {
  const find = "find /usr/lib/*/webkit2gtk-4.* /usr/libexec -name MiniBrowser 2>/dev/null; true";
  const binary = execSync(find, { encoding: "utf8" }).trim().split("\n").at(-1);
  const desktop = await startDesktop(t, { env: { NO_AT_BRIDGE: "1" } });
  const { post } = await openSession(desktop, binary, ["--automation"]);
  return browserOf(...["url", "execute/sync", "actions"].map((path) => (body) => post(path, body)));
}
