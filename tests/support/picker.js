/** The system's own file dialogs, answered from the keyboard. */

import { existsSync } from "node:fs";

/** GTK ignores Enter until it has looked at the path, and gives no sign of having done so. */
const RETRY_MS = 700;

/**
 * Does `open`, and pastes `path` into the dialog that it brings up. A null path cancels.
 *
 * @param {{ replace?: boolean }} [options] whether to agree to replacing a file
 */
export async function answerPicker(app, open, path, { replace = false } = {}) {
  const { desktop } = app;
  const activeWindow = () => desktop.run("xdotool", "getactivewindow");
  /** Repeats `nudge` until a window other than these has the keyboard, and returns that. */
  function untilWindowBut(windows, nudge = () => {}) {
    let nudged = Number.NEGATIVE_INFINITY;
    return desktop.until(async () => {
      const active = await activeWindow();
      if (!windows.includes(active)) return active;
      if (performance.now() - nudged < RETRY_MS) return false;
      await nudge();
      nudged = performance.now();
    }, "a dialog to open or close");
  }

  // Typing would race with the dialog's completion of names.
  await app.evaluate((text) => window.__TAURI__.core.invoke("copy_text", { text }), path ?? "");
  const main = await activeWindow();
  await open();
  const dialog = await untilWindowBut([main]);
  await desktop.keys(...(path ? ["Control+l", "Control+a", "Control+v"] : ["Escape"]));
  if (path) await untilWindowBut([dialog], () => desktop.keys("Enter"));
  if (replace) await desktop.keys("Alt+r");
  await desktop.until(async () => (await activeWindow()) === main, "the dialog to close");
}

/** Calls a command that asks for a file, answers with `path`, and returns `{ ok }` or `{ error }`. */
export async function choose(app, path, command, args = {}) {
  const call = (...message) => {
    window.picked = window.__TAURI__.core.invoke(...message).then(
      (ok) => ({ ok }),
      (error) => ({ error }),
    );
  };
  const replace = command !== "import_records" && path !== null && existsSync(path);
  await answerPicker(app, () => app.evaluate(call, command, args), path, { replace });
  return app.evaluate("window.picked");
}
