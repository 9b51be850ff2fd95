/**
 * A private desktop: its own X display, window manager, session bus and home folder. Several can
 * run at once, and closing one ends every process that it started.
 *
 *     const desktop = await startDesktop(t);
 *     desktop.start(appBinary());
 *     await desktop.keys("Alt+F4");
 */

import { execFile, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { xdotoolChord } from "./keys.js";
import { builtProgram, CONFIG, writeFiles } from "./project.js";
import { until } from "./until.js";

/** A bus that starts no services, so that the host's portals and settings stay out of the tests. */
const BUS_CONFIG = `<busconfig>
  <type>session</type>
  <listen>unix:runtime=yes</listen>
  <policy context="default">
    <allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/>
  </policy>
</busconfig>`;

/** @type {Set<Desktop>} */
const open = new Set();
process.on("exit", () => {
  for (const desktop of open) desktop.abandon();
});
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => process.exit(1));

/** The app under test: `$LIGHTS_OUT_BINARY`, or the debug build. */
export const appBinary = () => builtProgram("lights-out", "LIGHTS_OUT_BINARY");

/**
 * @typedef {object} DesktopOptions
 * @property {import("./project.js").Files} [files] what the app's data folder holds beforehand
 * @property {Record<string, string>} [env] extra environment for everything on the desktop
 * @property {boolean} [bus] false leaves out the session bus
 * @property {number} [user] the id of the user whose desktop it is, which only root may choose
 * @property {string} [screen] its size, such as "1920x1080"
 * @property {boolean} [watched] lets screen.js read its pixels
 */

/**
 * @param {Pick<import("node:test").TestContext, "after"> | null} t the test whose end closes the
 *   desktop, or null to call `close` oneself
 * @param {DesktopOptions} [options]
 */
export async function startDesktop(t, options = {}) {
  const { files = {}, env, bus = true, user, watched, screen = "1440x1000" } = options;
  const desktop = new Desktop(env, user);
  t?.after(() => desktop.close());
  writeFiles(desktop.dataFolder, files);
  writeFiles(desktop.home, { ".config/bus.conf": BUS_CONFIG });
  if (user) execFileSync("chown", ["-R", `${user}:${user}`, desktop.home]);

  const display = ["-displayfd", "1", "-screen", "0", `${screen}x24`, "-nolisten", "tcp"];
  if (watched) display.push("-fbdir", desktop.home);
  desktop.env.DISPLAY = `:${await desktop.firstLine("Xvfb", [...display, "-noreset"])}`;
  if (bus) {
    const args = [`--config-file=${desktop.home}/.config/bus.conf`, "--nofork", "--print-address"];
    desktop.env.DBUS_SESSION_BUS_ADDRESS = await desktop.firstLine("dbus-daemon", args);
  }
  // The first key changes the keyboard's map, and Openbox is deaf to Alt+F4 while it reads that.
  await desktop.run("xdotool", "key", "shift");
  await desktop.firstLine("openbox", ["--sm-disable", "--startup", "echo ready"]);
  return desktop;
}

class Desktop {
  home = mkdtempSync(join(tmpdir(), "lights-out-"));
  /** Where the app keeps `save.json` and `results.json`. */
  dataFolder = join(this.home, ".local/share", CONFIG.identifier);
  /** All that the desktop's programs have printed. */
  output = "";
  /** How the app's window is awaited and closed. wayland.js puts another in its place. */
  windowManager = {
    untilActive: () => this.untilAppIsActive(),
    close: () => this.keys("Alt+F4"),
  };
  /** @type {Set<import("node:child_process").ChildProcess>} */
  #children = new Set();
  #user;

  /**
   * @param {Record<string, string>} [env]
   * @param {number} [user]
   */
  constructor(env, user) {
    this.#user = user;
    const runtime = join(this.home, "run");
    mkdirSync(runtime, { mode: 0o700 });
    this.env = {
      PATH: process.env.PATH,
      LANG: "C.UTF-8",
      HOME: this.home,
      XDG_CACHE_HOME: join(this.home, ".cache"),
      XDG_CONFIG_HOME: join(this.home, ".config"),
      XDG_DATA_HOME: join(this.home, ".local/share"),
      XDG_RUNTIME_DIR: runtime,
      DBUS_SESSION_BUS_ADDRESS: "disabled:",
      DBUS_SYSTEM_BUS_ADDRESS: "disabled:",
      GSETTINGS_BACKEND: "memory",
      ...env,
    };
    open.add(this);
  }

  /**
   * Starts a program that lasts until `stop` or `close`.
   *
   * @param {string} command
   * @param {string[]} [args]
   * @param {Record<string, string>} [env]
   */
  start(command, args = [], env = {}) {
    const child = spawn(command, args, {
      cwd: this.home,
      env: { ...this.env, ...env },
      uid: this.#user,
      gid: this.#user,
      detached: true, // A process group of its own, so that its children end with it.
      stdio: ["ignore", "pipe", "pipe"],
    });
    const record = (text) => {
      this.output += text;
    };
    child.on("error", record);
    child.stdout.on("data", record);
    child.stderr.on("data", record);
    this.#children.add(child);
    return child;
  }

  /**
   * Starts a program that prints a line when it is ready, and returns that line.
   *
   * @param {string} command
   * @param {string[]} args
   */
  async firstLine(command, args) {
    let text = "";
    this.start(command, args).stdout.on("data", (data) => {
      text += data;
    });
    await this.until(() => text.includes("\n"), `${command} to start`);
    return text.split("\n")[0];
  }

  /**
   * Runs a program to its end, and returns what it printed.
   *
   * @param {string} command
   * @param {string[]} args
   */
  async run(command, ...args) {
    return (await promisify(execFile)(command, args, { env: this.env })).stdout.trim();
  }

  /**
   * Presses keys as the keyboard would, in whichever window has focus.
   *
   * @param {string[]} chords see keys.js
   */
  async keys(...chords) {
    await this.run("xdotool", "key", ...chords.map(xdotoolChord));
  }

  /** @param {string} text */
  async type(text) {
    await this.run("xdotool", "type", "--", text);
  }

  /** Waits until the window manager has given the keyboard to the app's window. */
  async untilAppIsActive() {
    const title = () => this.run("xdotool", "getactivewindow", "getwindowname");
    await this.until(async () => (await title()).includes(CONFIG.productName), "the app's window");
  }

  /** `until`, failing with the latest output of the desktop's programs. */
  until(condition, what) {
    return until(condition, what, () => this.output.slice(-2000));
  }

  /**
   * Ends a program and its children.
   *
   * @param {import("node:child_process").ChildProcess} child
   */
  async stop(child) {
    const running = child.pid && child.exitCode === null && child.signalCode === null;
    const ended = running && once(child, "exit");
    endGroup(child);
    await ended;
    child.stdout.destroy();
    child.stderr.destroy();
    this.#children.delete(child);
  }

  async close() {
    for (const child of [...this.#children].reverse()) await this.stop(child);
    this.abandon();
  }

  /** Closes without waiting, which is all that an exiting process can do. */
  abandon() {
    for (const child of this.#children) endGroup(child);
    rmSync(this.home, { recursive: true, force: true, maxRetries: 5 });
    open.delete(this);
  }
}

/** @param {import("node:child_process").ChildProcess} child */
function endGroup({ pid, spawnfile }) {
  try {
    // Xvfb is asked politely, so that it removes its socket.
    if (pid) process.kill(-pid, spawnfile === "Xvfb" ? "SIGTERM" : "SIGKILL");
  } catch (error) {
    if (error.code !== "ESRCH") throw error;
  }
}
