/** The languages as they are written: a folder each, under `ui/languages`. */

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { entriesOf } from "../../../ui/words/messages.js";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
const FOLDER = join(ROOT, "ui/languages");

/** English comes first. */
export const TAGS = [
  "en",
  ...readdirSync(FOLDER)
    .filter((tag) => tag !== "en")
    .sort(),
];

/** @param {string} tag the names of its files, without their ending */
export const filesOf = (tag) =>
  readdirSync(join(FOLDER, tag))
    .map((name) => name.replace(/\.json$/, ""))
    .sort();

/** @type {(tag: string, file: string) => import("../../../ui/words/messages.js").Tree} */
export function treeOf(tag, file) {
  const path = join(FOLDER, tag, `${file}.json`);
  try {
    return existsSync(path) ? JSON.parse(readFileSync(path, "utf8")) : {};
  } catch (cause) {
    throw new Error(`${path} is not JSON: ${cause.message}`);
  }
}

/** @type {(tag: string, files?: string[]) => Map<string, string>} */
export const messagesOf = (tag, files = filesOf(tag)) =>
  new Map(files.flatMap((file) => entriesOf(treeOf(tag, file))));

/** @param {string} message the names of its values */
export const valuesOf = (message) => [...new Set(message.match(/(?<=\{\{)\w+/g))].sort();
