/** For tests of the shell: reading the data folder, and calling commands. */

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** The text of each file in the folder, by name. */
export function savedFiles(folder) {
  const names = readdirSync(folder);
  return Object.fromEntries(names.map((name) => [name, readFileSync(join(folder, name), "utf8")]));
}

export const readJson = (folder, name) => JSON.parse(readFileSync(join(folder, name), "utf8"));

/** Sends a request as the page does, though the page will not draw the reply. */
export function act(app, area, action) {
  const send = (request) => window.__TAURI__.core.invoke("act", { request });
  return app.evaluate(send, { area, action });
}

export const playView = async (app) => (await act(app, "play", { type: "tick" })).view;

export const standingNotices = async (app) => (await act(app, "play", { type: "tick" })).notices;

export const roundsRecorded = async (app) =>
  (await act(app, "scores", { type: "show", mode: null, page: 0 })).view.roundsInAllModes;

/** Records one more Warm-up round. It takes a press to leave a record, and no one press clears it. */
export async function finishRound(app) {
  await act(app, "play", { type: "new-round", confirmed: true });
  await act(app, "play", { type: "press", cell: 0 });
  await act(app, "play", { type: "give-up", confirmed: true });
}

/** The page asks for its own state at launch, and only then is it safe to act behind its back. */
export const untilPlaying = (app) => app.untilFocus(/^Row \d+, column \d+/);
