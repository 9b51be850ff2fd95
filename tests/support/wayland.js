/**
 * The real binary as a client of Weston, which fills a private X display and takes its keys and
 * pointer from there. The window's title bar is GTK's own, as it is on GNOME.
 *
 *     const { app, weston } = await launchOnWayland(t);
 *     await weston.minimise();
 *     await weston.restore();
 *     await app.restart();
 */

import { existsSync } from "node:fs";
import { join } from "node:path";
import { launchOn } from "./app.js";
import { startDesktop } from "./desktop.js";
import { writeFiles } from "./project.js";

const [WIDTH, HEIGHT] = [1440, 1000];

const SETTINGS = {
  ".config/glib-2.0/settings/keyfile": `[org/gnome/desktop/wm/preferences]
button-layout=':minimize,maximize,close'
`,
};

/** How far each button of the title bar lies to the left of the page's top right corner. */
const BUTTONS = { close: 18, maximise: 52, minimise: 86 };

/**
 * @param {Parameters<typeof startDesktop>[0]} t
 * @param {import("./desktop.js").DesktopOptions} [options]
 */
export async function launchOnWayland(t, options) {
  const env = { NO_AT_BRIDGE: "1", GSETTINGS_BACKEND: "keyfile" };
  const desktop = await startDesktop(t, { ...options, env, screen: `${WIDTH}x${HEIGHT}` });
  writeFiles(desktop.home, SETTINGS);
  desktop.start("weston", [
    ...["--backend=x11-backend.so", "--use-pixman", "--no-config", "--idle-time=0"],
    ...["--socket=wayland", "--fullscreen", `--width=${WIDTH}`, `--height=${HEIGHT}`],
  ]);
  await desktop.until(() => existsSync(join(desktop.env.XDG_RUNTIME_DIR, "wayland")), "Weston");
  Object.assign(desktop.env, { WAYLAND_DISPLAY: "wayland", GDK_BACKEND: "wayland" });

  const weston = new Weston(desktop);
  desktop.windowManager = weston;
  return { app: await launchOn(desktop), weston };
}

class Weston {
  #desktop;
  #app;

  constructor(desktop) {
    this.#desktop = desktop;
  }

  untilActive(app) {
    this.#app = app;
    return app.until(() => app.evaluate("document.hasFocus()"), "the window to get the keyboard");
  }

  close() {
    return this.#click("close");
  }

  minimise() {
    return this.#click("minimise");
  }

  /** Or gives a maximised window its size back. */
  maximise() {
    return this.#click("maximise");
  }

  restore() {
    return this.#desktop.keys("Meta+Tab");
  }

  async #click(button) {
    const { right, top } = await this.#page();
    await this.#xdotool("mousemove", right - BUTTONS[button], top - 18, "click", 1);
  }

  /** Wayland tells no window where it is, so the page is asked where the pointer is. */
  async #page() {
    await this.#app.evaluate(() => {
      window.seen = undefined;
      addEventListener("mousemove", ({ ctrlKey, clientX, clientY }) => {
        if (ctrlKey) window.seen = { right: innerWidth - clientX, top: -clientY };
      });
    });
    // Weston's pointer follows only the moves of the display's, so the two first meet in a corner.
    await this.#xdotool("mousemove", WIDTH - 1, HEIGHT - 1, "mousemove", 0, 0);
    // Any window of the tests covers the middle. The key tells this move from those before it.
    await this.#xdotool("keydown", "ctrl", "mousemove", WIDTH / 2, HEIGHT / 2, "keyup", "ctrl");
    const seen = await this.#app.until(() => this.#app.evaluate("window.seen"), "the pointer");
    return { right: WIDTH / 2 + seen.right, top: HEIGHT / 2 + seen.top };
  }

  #xdotool(...args) {
    return this.#desktop.run("xdotool", ...args.map(String));
  }
}
