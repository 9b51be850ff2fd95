/** Words and formats that every screen uses. The files in this folder hold all that a player reads. */

const LOCALE = "en-GB";

/** @type {Intl.NumberFormat | undefined} */
let numberFormat;

/** @param {number} value */
export function number(value) {
  // Making a format takes milliseconds, which the small counts of play can do without.
  if (Number.isInteger(value) && value < 1000) return `${value}`;
  numberFormat ??= new Intl.NumberFormat(LOCALE, { maximumFractionDigits: 1 });
  return numberFormat.format(value);
}

/** @type {(value: number, one: string, many?: string) => string} */
export const count = (value, one, many = `${one}s`) =>
  `${number(value)} ${value === 1 ? one : many}`;

/** @param {number} value */
export const presses = (value) => count(value, "press", "presses");

/** @type {(items: string[], type?: Intl.ListFormatType) => string} */
export const list = (items, type) => new Intl.ListFormat(LOCALE, { type }).format(items);

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {(string | false | null | undefined)[]} parts whole sentences; the empty are left out */
export const sentences = (...parts) => parts.filter(Boolean).join(" ");

/** @param {number} ms */
function clockParts(ms) {
  const seconds = Math.floor(ms / 1000);
  return [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
}

/** @param {number} ms as a clock shows it: 1:05 */
export function clock(ms) {
  const [hours, minutes, seconds] = clockParts(ms);
  const [first, ...rest] = hours > 0 ? [hours, minutes, seconds] : [minutes, seconds];
  return [first, ...rest.map((part) => `${part}`.padStart(2, "0"))].join(":");
}

/** @param {number} ms as a person says it, since a reader takes 1:05 for a time of day */
export function duration(ms) {
  const [hours, minutes, seconds] = clockParts(ms);
  return sentences(
    hours > 0 && count(hours, "hour"),
    minutes > 0 && count(minutes, "minute"),
    (seconds > 0 || ms < 1000) && count(seconds, "second"),
  );
}

/** @param {number} ms since 1970 */
export const moment = (ms) =>
  new Date(ms).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });

/**
 * @param {string} date as 2027-01-31
 * @param {Intl.DateTimeFormatOptions} [style]
 */
export const day = (date, style = { day: "numeric", month: "short" }) =>
  new Date(date).toLocaleDateString(undefined, { ...style, timeZone: "UTC" });

export const common = {
  appName: "Lights Out",
  back: "Back",
  cancel: "Cancel",
  close: "Close",
  newer: "Newer",
  older: "Older",
  currentTab: "Current tab",
  noMoreText: "No more text that way.",
  noMorePages: "There are no more that way.",
  /** @type {Record<Rust.Mode, string>} */
  modes: { "warm-up": "Warm-up", standard: "Standard", hard: "Hard", "free-play": "Free play" },
  mode: "Mode",
  /** @type {Record<Rust.Chapter, string>} */
  chapters: {
    "three-by-three": "Three by three",
    "four-by-four": "Four by four",
    "five-by-five": "Five by five",
    "long-chases": "Long chases",
    summit: "The summit",
    "wrap-round": "Wrap-round",
    holes: "Holes",
    hexagons: "Hexagons",
    pictures: "Pictures",
    switches: "Switches",
    "three-states": "Three states",
    knights: "Knights",
    "lit-only": "Lit only",
    cube: "Cube",
  },
  screens: {
    accessibility: "Accessibility",
    daily: "Daily",
    "free-play": "Free play rules",
    home: "Home",
    "how-to-play": "How to play",
    learn: "Learn",
    levels: "Levels",
    me: "Me",
    patterns: "Patterns",
    play: "Play",
    privacy: "Privacy",
    review: "Review",
    scores: "Scores",
    settings: "Settings",
    solve: "Solve",
    solver: "Solver",
  },
  /** @param {number} earned */
  stars: (earned) => `${earned} of 3 stars`,
  /** @param {number} percent */
  textSize: (percent) => `Text size ${percent}%.`,
  notStarted: "Lights Out could not start. Open it again, or try a newer browser or system.",
  notLoaded: "That could not be loaded. Try again, or restart Lights Out.",
  /** @param {unknown} cause */
  unexpected: (cause) =>
    `That did not work: ${cause instanceof Error || typeof cause === "string" ? cause : JSON.stringify(cause)}`,
  scoreMeaning:
    "A score is for comparing your own attempts at one difficulty. It measures nothing about intelligence or health.",
};
