/**
 * The real binary, heard through the real Orca, with keys typed as on a keyboard.
 *
 *     const orca = await listenToApp(t, { files: { "save.json": saved } });
 *     await orca.hear(/Row 1, column 1/);
 *     const [, lit] = await orca.say("Space", /(\d+) lit/);
 *     await orca.sayOnce("Alt+b", /Row 1:/);
 *
 * Patterns are matched against all that was said since the latest key, its utterances joined by
 * " | ". Orca allows one copy for each user, so these tests run one at a time.
 */

import assert from "node:assert/strict";
import { closeSync, existsSync, openSync, readSync } from "node:fs";
import { join } from "node:path";
import { StringDecoder } from "node:string_decoder";
import { setTimeout as sleep } from "node:timers/promises";
import { appBinary, startDesktop } from "./desktop.js";
import { writeFiles } from "./project.js";
import { until } from "./until.js";

const SETTINGS = {
  // Speech is synthesised as usual, then played to nowhere.
  ".libao": "default_driver=null\n",
  ".config/speech-dispatcher/speechd.conf": `AudioOutputMethod "libao"
AddModule "espeak-ng" "sd_espeak-ng" "espeak-ng.conf"
DefaultModule espeak-ng
`,
  ".local/share/orca/orca-customizations.py": `from orca import debug, settings
settings.enableKeyEcho = False
debug.debugFile.reconfigure(line_buffering=True)
`,
};

/** An utterance in Orca's debug log. The voice's settings follow the closing quote. */
const UTTERANCE = /SPEECH OUTPUT: '(.*?)'\s*(?:voice=|\{|\[|None|$)/;

/**
 * Starts Orca and then the app, and returns once the app's window has the keyboard.
 *
 * @param {Parameters<typeof startDesktop>[0]} t the test whose end closes both, or null
 * @param {import("./desktop.js").DesktopOptions} [options]
 */
export async function listenToApp(t, options) {
  const desktop = await startDesktop(t, options);
  writeFiles(desktop.home, SETTINGS);

  desktop.start("/usr/libexec/at-spi-bus-launcher", ["--launch-immediately"]);
  desktop.start("speech-dispatcher", ["--run-single", "--timeout", "0"]);
  const askForBus = ["--print-reply", "--dest=org.a11y.Bus", "/org/a11y/bus"];
  await desktop.until(
    () => desktop.run("dbus-send", ...askForBus, "org.a11y.Bus.GetAddress"),
    "the accessibility bus",
  );
  const socket = join(desktop.env.XDG_RUNTIME_DIR, "speech-dispatcher/speechd.sock");
  await desktop.until(() => existsSync(socket), "speech-dispatcher");

  const log = join(desktop.home, "orca.log");
  desktop.start("orca", ["--debug-file", log]);
  const orca = new Orca(desktop, log);
  await desktop.until(() => /Screen reader on/.test(orca.heard()), "Orca to start");
  await orca.launch();
  return orca;
}

class Orca {
  #log;
  #bytesRead = 0;
  #decoder = new StringDecoder();
  #partLine = "";
  /** @type {string[]} */
  #utterances = [];
  /** How many utterances came before the latest key. */
  #mark = 0;
  #app;

  constructor(desktop, log) {
    this.desktop = desktop;
    this.dataFolder = desktop.dataFolder;
    this.#log = log;
  }

  /** Starts the app; again after `kill`, with the same home folder. */
  async launch() {
    this.#forget();
    this.#app = this.desktop.start(appBinary());
    await this.desktop.untilAppIsActive();
  }

  /** Ends the app, and leaves Orca running. */
  kill() {
    return this.desktop.stop(this.#app);
  }

  /** Needed only when listening outside a test. */
  close() {
    return this.desktop.close();
  }

  /** @param {string[]} chords see keys.js */
  keys(...chords) {
    this.#forget();
    return this.desktop.keys(...chords);
  }

  /** @param {string} text */
  type(text) {
    this.#forget();
    return this.desktop.type(text);
  }

  /** What has been said since the latest key. */
  heard() {
    return this.transcript().slice(this.#mark).join(" | ");
  }

  /** Every utterance so far. */
  transcript() {
    this.#readLog();
    return [...this.#utterances];
  }

  /**
   * Waits until what was said since the latest key matches, and returns the match.
   *
   * @param {RegExp} pattern
   */
  hear(pattern) {
    const before = () => this.#utterances.slice(0, this.#mark).slice(-8).join(" | ");
    return until(
      () => this.heard().match(pattern),
      `Orca to say ${pattern}`,
      () => `It said: ${this.heard() || "nothing"}\nBefore that: ${before()}`,
    );
  }

  /**
   * Presses a key, or several, then `hear`s.
   *
   * @param {string | string[]} chords
   * @param {RegExp} pattern
   */
  async say(chords, pattern) {
    await this.keys(...[chords].flat());
    return this.hear(pattern);
  }

  /** Moves by `key` until Orca names the button, then presses it and `hear`s. */
  async choose(name, key, pattern) {
    const named = new RegExp(`${name} (\\w+ )?(push|toggle) button`);
    for (let stops = 0; stops < 60; stops++) {
      await this.say(key, /button|check box|combo box|entry/);
      if (named.test(await this.settle())) return this.say("Enter", pattern);
    }
    throw new Error(`${key} never reached ${name}`);
  }

  /** Like `say`, and fails if the pattern is said more than once. */
  async sayOnce(chords, pattern) {
    const match = await this.say(chords, pattern);
    const heard = await this.settle();
    const times = [...heard.matchAll(new RegExp(pattern, `${pattern.flags.replace("g", "")}g`))];
    assert.equal(times.length, 1, `${pattern} was said ${times.length} times: ${heard}`);
    return match;
  }

  /**
   * Waits until Orca is idle, and returns what it said since the latest key. This is for showing
   * that something was not said, which no condition can wait for. `hear` what is expected first:
   * then a slow machine can hide a fault here, but cannot invent one.
   */
  async settle() {
    // A running clock keeps the log busy every second, so the quiet spell has to be shorter.
    await until(async () => {
      this.#readLog();
      await sleep(400);
      return this.#readLog() === 0;
    }, "Orca to fall idle");
    return this.heard();
  }

  #forget() {
    this.#mark = this.transcript().length;
  }

  /** Takes in what Orca has added to its log, and returns the number of bytes. */
  #readLog() {
    if (!existsSync(this.#log)) return 0;
    const start = this.#bytesRead;
    const file = openSync(this.#log);
    const buffer = Buffer.allocUnsafe(1 << 16);
    for (;;) {
      const size = readSync(file, buffer, { position: this.#bytesRead });
      if (size === 0) break;
      this.#bytesRead += size;
      const lines = (this.#partLine + this.#decoder.write(buffer.subarray(0, size))).split("\n");
      this.#partLine = lines.pop();
      this.#utterances.push(...lines.map((l) => l.match(UTTERANCE)?.[1].trim()).filter(Boolean));
    }
    closeSync(file);
    return this.#bytesRead - start;
  }
}
