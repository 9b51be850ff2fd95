/** The hosted runner: its programs, what was built on it, and what is kept from it. */

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../support/project.js";

/**
 * Runs a program to its end, and returns what it printed.
 *
 * @param {string} program
 * @param {string[]} args
 */
export function run(program, ...args) {
  const limits = { timeout: 15 * 60_000, maxBuffer: 1 << 28 };
  // A console window would take the keyboard from the app.
  return execFileSync(program, args, { ...limits, encoding: "utf8", windowsHide: true }).trim();
}

/**
 * The one file of its kind that scripts/package left in a folder.
 *
 * @param {string} folder
 * @param {string} ending
 */
export function packaged(folder, ending) {
  const names = readdirSync(join(ROOT, folder)).filter((name) => name.endsWith(ending));
  assert.equal(names.length, 1, `${folder} should hold one ${ending}, but holds [${names}]`);
  return join(ROOT, folder, names[0]);
}

/** @param {string} name the workflow keeps the files that are named for their platform */
export const output = (name) => join(ROOT, "target/hosted", name);
