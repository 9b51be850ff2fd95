/** Saved games and histories for a test to start from, as `files` for any of the harnesses. */

/** Two Hard boards, of par 9 and 11. */
export const HARD = ["01001/10101/01110/01111/10110", "00000/00000/00100/00000/00000"];

/** A Warm-up board of par 3. */
export const WARM_UP = "111/101/110";

/** The share codes of that and of the first Hard board. */
export const WARM_UP_CODE = "LO1-DZQ0-JH4R";
export const HARD_CODE = "LO1-55MT-Q7V0-4H6S";

/** `100/000/000` under the two rules of order, where it has par 9 and 5. */
export const LIT_ONLY = "LO2-DM32-80JT-03";
export const ALTERNATING = "LO2-DM34-80V4-Z6";

/** Nine lit presses that clear it, each as its row and column. */
export const LIT_ONLY_ORDER = ["11", "12", "13", "12", "23", "21", "31", "21", "32"].map((place) =>
  [...place].map(Number),
);

/**
 * A game that opens on a round of this kind.
 *
 * @param {unknown} kind
 * @param {(string | { lights: string, log?: unknown[], ms?: number })[]} boards
 * @param {object} [rest] more of `save.json`, such as `settings`
 */
export function savedRound(kind, boards, rest = {}) {
  const round = {
    id: "00000000000000a1",
    kind,
    dealt: "2026-01-01",
    boards: boards.map((b) => ({ log: [], ms: 0, ...(b.lights ? b : { lights: b }) })),
    current: 0,
    paused: false,
    assisted: false,
    aid: null,
  };
  return { "save.json": { version: 1, current: kind, rounds: [round], ...rest } };
}

/**
 * An export of Warm-up rounds, an hour apart, in which round n took 3 + 2 × (n mod 4) presses.
 *
 * @param {number} length
 */
export function archiveOf(length) {
  const results = Array.from({ length }, (_, n) => ({
    id: (0x1000 + n).toString(16).padStart(16, "0"),
    kind: "warm-up",
    finished: new Date(Date.UTC(2010, 0, 1, n)).toISOString().replace(".000", ""),
    boards: [{ lights: WARM_UP, par: 3, presses: 3 + 2 * (n % 4), ms: 20_000, cleared: true }],
  }));
  return { format: "lights-out-results", version: 1, results, lessons: [] };
}

/** @param {number} length */
export const savedHistory = (length) => ({ "results.json": archiveOf(length) });
