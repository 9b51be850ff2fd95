/**
 * Lists, times and dates, as the language writes them. The other files in this folder choose among
 * the messages of a screen; a message that needs no choosing is asked for where it is used.
 */

import { locale, t } from "./messages.js";

/** @typedef {string | false | null | undefined} Part */

/** @type {(items: string[], type?: Intl.ListFormatType) => string} "a, b and c" */
export const list = (items, type) =>
  new Intl.ListFormat(t("language.locale"), { type }).format(items);

/** @type {(indices: number[], type?: Intl.ListFormatType) => string} "1, 2 and 5", counted from 0 */
export const numerals = (indices, type) =>
  list(
    indices.map((at) => `${at + 1}`),
    type,
  );

/** @param {number[]} indices */
export const columns = (indices) =>
  t("common.columns", { columns: numerals(indices), count: indices.length });

/** @param {Part[]} parts "a, b, c"; the empty are left out */
export const series = (...parts) => parts.filter(Boolean).join(t("language.comma"));

/** @param {Part[]} parts each of which may be a series */
export const clauses = (...parts) => parts.filter(Boolean).join(t("language.semicolon"));

/** @param {string | null} label said as a sentence of its own */
export const sentence = (label) => t("language.sentence", { label: label ?? "" });

/** @param {Part[]} parts whole sentences. A full-width stop has its space built in. */
export const sentences = (...parts) =>
  parts
    .filter(Boolean)
    .join(" ")
    .replace(/([。！？：]) /g, "$1");

/** @param {number} count */
export const presses = (count) => t("common.presses", { count });

/** @param {number} value */
export const parity = (value) => (value % 2 === 0 ? t("common.even") : t("common.odd"));

/** @param {number} share from 0 to 1 */
export const percent = (share) =>
  share.toLocaleString(locale(), { style: "percent", maximumFractionDigits: 1 });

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
  /** @type {(value: number, unit: string) => string} */
  const some = (value, unit) =>
    value.toLocaleString(locale(), { style: "unit", unit, unitDisplay: "long" });
  const parts = [
    ...(hours > 0 ? [some(hours, "hour")] : []),
    ...(minutes > 0 ? [some(minutes, "minute")] : []),
    ...(seconds > 0 || ms < 1000 ? [some(seconds, "second")] : []),
  ];
  return new Intl.ListFormat(locale(), { type: "unit", style: "narrow" }).format(parts);
}

/** @param {number} ms since 1970 */
export const moment = (ms) =>
  new Date(ms).toLocaleString(locale(), {
    dateStyle: "medium",
    timeStyle: "short",
    calendar: "gregory",
  });

/**
 * @param {string} date as 2027-01-31
 * @param {Intl.DateTimeFormatOptions} [style]
 */
export const day = (date, style = { day: "numeric", month: "short" }) =>
  new Date(date).toLocaleDateString(locale(), { ...style, calendar: "gregory", timeZone: "UTC" });

/** @param {unknown} cause */
export function unexpected(cause) {
  const isWorded = cause instanceof Error || typeof cause === "string";
  return t("common.unexpected", { cause: isWorded ? String(cause) : JSON.stringify(cause) });
}

/** @param {string} text with its full-width, Arabic and Persian digits and marks made plain */
export const plainDigits = (text) =>
  text
    .normalize("NFKC")
    .replace(/[٠-٩۰-۹]/g, (digit) => `${digit.charCodeAt(0) % 16}`)
    .replace(/[،٬、]/g, ",")
    .replace("؟", "?");
