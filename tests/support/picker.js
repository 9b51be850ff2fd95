/** The system's own file dialogs, answered from the keyboard. */

import { existsSync } from "node:fs";

/** GTK ignores keys until it is ready, and Enter until it has seen the path, and shows neither. */
const RETRY_MS = 700;

/** Now and then an early key leaves the dialog in a state where no path is accepted. */
const MOST_NUDGES = 16;
const STUCK = Symbol("the dialog has to be closed and opened again");

/** A slash opens the field for a path. Emptied, it gives an early Enter nothing to accept. */
const PASTE = ["/", "Control+a", "Backspace", "Control+v"];

/**
 * Does `open`, and pastes `path` into the dialog that it brings up. A null path cancels.
 *
 * @param {{ replace?: boolean }} [options] whether to agree to replacing a file
 */
export async function answerPicker(app, open, path, { replace = false } = {}) {
  const { desktop } = app;
  const activeWindow = () => desktop.run("xdotool", "getactivewindow");
  /**
   * Presses each set of keys in turn until another window has the keyboard, and returns that. It
   * returns `STUCK` if they have had no effect.
   */
  function untilWindowBut(window, tries = []) {
    let turn = 0;
    let nudged = performance.now();
    return desktop.until(async () => {
      const active = await activeWindow();
      if (active !== window) return active;
      if (tries.length === 0 || performance.now() - nudged < RETRY_MS) return false;
      if (turn === MOST_NUDGES) return STUCK;
      await desktop.keys(...tries[turn++ % tries.length]);
      nudged = performance.now();
    }, "a dialog to open or close");
  }

  // Typing would race with the dialog's completion of names.
  await app.evaluate((text) => window.__TAURI__.core.invoke("copy_text", { text }), path ?? "");
  // A key that comes just as the dialog closes must not press the page's button again.
  await app.evaluate(() => {
    window.picking = new AbortController();
    const options = { capture: true, signal: window.picking.signal };
    addEventListener("keydown", (event) => event.preventDefault(), options);
  });
  const main = await activeWindow();
  await open();
  const dialog = await untilWindowBut(main);
  const next = await untilWindowBut(
    dialog,
    path ? [PASTE, ["Enter"], ["Enter"], ["Enter"]] : [["Escape"]],
  );
  if (next === STUCK) await desktop.keys("Alt+F4");
  else if (replace && next !== main) await untilWindowBut(next, [["Alt+r"]]);
  await desktop.until(async () => (await activeWindow()) === main, "the dialog to close");
  await app.evaluate("window.picking.abort()");
  if (next === STUCK) await answerPicker(app, open, path, { replace });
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
