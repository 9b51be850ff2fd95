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
import { launchOn } from "./app.js";
import { startDesktop } from "./desktop.js";
import { byVersion, withFullRoles } from "./dialect.js";
import { writeFiles } from "./project.js";
import { watchTimers } from "./timers.js";
import { until } from "./until.js";

/** What Orca logs in answer to SIGUSR1, once it has no event left to read or to speak. */
const CAUGHT_UP = "NOTHING LEFT TO DO";

const SETTINGS = {
  // Speech is synthesised as usual, then played to nowhere.
  ".libao": "default_driver=null\n",
  ".config/speech-dispatcher/speechd.conf": `AudioOutputMethod "libao"
AddModule "espeak-ng" "sd_espeak-ng" "espeak-ng.conf"
DefaultModule espeak-ng
`,
  ".local/share/orca/orca-customizations.py": `import signal
from gi.repository import GLib
from orca import debug, settings
settings.enableKeyEcho = False
debug.debugFile.reconfigure(line_buffering=True)

def answer():
    print("${CAUGHT_UP}", file=debug.debugFile)
    return GLib.SOURCE_CONTINUE

# Orca's own work all has a higher priority, and so comes first.
GLib.unix_signal_add(GLib.PRIORITY_LOW, signal.SIGUSR1, answer)
`,
};

/** An utterance in Orca's debug log. The voice's settings follow the closing quote. */
const UTTERANCE = /SPEECH OUTPUT: '(.*?)'\s*(?:voice=|\{|\[|None|$)/;

/** @param {string} text */
const escaped = (text) => text.replace(/[^\w ]/g, "\\$&");

/** @param {string[]} utterances as a pattern that allows nothing else */
export const only = (...utterances) => new RegExp(`^${escaped(utterances.join(" | "))}$`);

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
  const orca = new Orca(desktop, desktop.start("orca", ["--debug-file", log]), log);
  await desktop.until(() => orca.heard(), "Orca to say that it is on");
  await orca.launch();
  return orca;
}

class Orca {
  #process;
  #log;
  #bytesRead = 0;
  #decoder = new StringDecoder();
  #partLine = "";
  /** @type {string[]} */
  #utterances = [];
  /** How many utterances came before the latest key. */
  #mark = 0;
  #isCaughtUp = false;
  #untilTimersRun;

  constructor(desktop, process, log) {
    this.desktop = desktop;
    this.dataFolder = desktop.dataFolder;
    this.#process = process;
    this.#log = log;
  }

  async launch() {
    this.#forget();
    this.#untilTimersRun = await watchTimers(await launchOn(this.desktop));
  }

  /** Needed only when listening outside a test. */
  close() {
    return this.desktop.close();
  }

  /** @param {string[]} chords see keys.js */
  async keys(...chords) {
    await this.#readyForKeys();
    return this.desktop.keys(...chords);
  }

  /** @param {string} text */
  async type(text) {
    await this.#readyForKeys();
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
      await this.say(key, /button|check box|combo box|entry|slider/);
      if (named.test(await this.settle())) return this.say("Enter", pattern);
    }
    throw new Error(`${key} never reached ${name}`);
  }

  /** Goes Home from a tab, or from the play screen of a launch, which puts focus on the heading. */
  async goHome() {
    await this.settle();
    return this.say("Escape", /^Lights Out.*Home\./);
  }

  /** Presses a key, and fails unless these utterances are all that is said. */
  async sayOnly(chords, ...utterances) {
    const expected = utterances.join(" | ");
    // The end of what the last key brought would otherwise count as this one's.
    await this.settle();
    await this.say(chords, new RegExp(escaped(utterances.at(-1))));
    assert.equal(await this.settle(), expected);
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
   * Waits until the page holds nothing back and Orca has dealt with all that it was sent, and
   * returns what it said since the latest key. This is for showing that something was not said, so
   * `hear` what is expected first.
   */
  async settle() {
    await this.#untilTimersRun();
    await this.#untilCaughtUp();
    return this.heard();
  }

  async #readyForKeys() {
    // Orca 48 names a control first, and only then stops keeping the control's keys for itself.
    if (byVersion({ 43: false, 48: true })) await this.#untilCaughtUp();
    this.#forget();
  }

  async #untilCaughtUp() {
    this.#readLog();
    this.#isCaughtUp = false;
    this.#process.kill("SIGUSR1");
    await until(() => {
      this.#readLog();
      return this.#isCaughtUp;
    }, "Orca to catch up");
  }

  #forget() {
    this.#mark = this.transcript().length;
  }

  /** Takes in what Orca has added to its log. */
  #readLog() {
    if (!existsSync(this.#log)) return;
    const file = openSync(this.#log);
    const buffer = Buffer.allocUnsafe(1 << 16);
    for (;;) {
      const size = readSync(file, buffer, { position: this.#bytesRead });
      if (size === 0) break;
      this.#bytesRead += size;
      const lines = (this.#partLine + this.#decoder.write(buffer.subarray(0, size))).split("\n");
      this.#partLine = lines.pop();
      const said = lines.map((line) => line.match(UTTERANCE)?.[1].trim()).filter(Boolean);
      this.#utterances.push(...said.map(withFullRoles));
      this.#isCaughtUp ||= lines.includes(CAUGHT_UP);
    }
    closeSync(file);
  }
}
