/**
 * Where Orca 48 words a thing differently from Orca 43, so that a test can be exact for both.
 *
 *     await orca.sayOnly("Alt+x", message("Plan cleared."));
 *     await orca.sayOnly("Tab", "Undo push button.", ...since48("Alt+U", "Browse mode"));
 */

import { execFileSync } from "node:child_process";

const [version] = String(execFileSync("orca", ["--version"], { stdio: "pipe" })).match(/\d+/);

/** @type {<T>(wordings: { 43: T, 48: T }) => T} */
export const byVersion = (wordings) => wordings[Number(version) < 45 ? 43 : 48];

/** @param {string[]} utterances what only the newer one says */
export const since48 = (...utterances) => byVersion({ 43: [], 48: utterances });

/** @param {string} text sent through the shell, which has a route for each */
export const message = (text) => byVersion({ 43: `notification ${text}`, 48: text });

/** @param {string} utterance gets the older name of a plain button, which no other role ends in */
export const withFullRoles = (utterance) =>
  byVersion({
    43: utterance,
    48: utterance.replace(/(?<!toggle|radio|spin) button(?=( grayed)?\.?$)/, " push button"),
  });
