/** Where the things under test are, and how a test fills a data folder. */

import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

export const TARGET = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target");

/** The app's own settings: its identifier, its content security policy. */
export const CONFIG = JSON.parse(readFileSync(join(ROOT, "src-tauri/tauri.conf.json"), "utf8"));

/**
 * The path of a built program: the one that the environment variable names, or the debug build.
 *
 * @param {string} name
 * @param {string} variable
 */
export function builtProgram(name, variable) {
  const path = resolve(process.env[variable] ?? join(TARGET, "debug", name));
  if (!existsSync(path)) throw new Error(`${path} is missing. Run: scripts/test build`);
  return path;
}

/** @param {string[]} names the first of these programs that is on the path, and is not a snap */
export function onPath(...names) {
  const folders = process.env.PATH.split(delimiter).filter((path) => !path.startsWith("/snap/"));
  const paths = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  return paths.find((path) => existsSync(path));
}

/**
 * File contents by name. Strings and bytes are written as they are, anything else as JSON.
 *
 * @typedef {Record<string, unknown>} Files
 */

/** @param {unknown} content one of those */
export const textOf = (content) =>
  typeof content === "string" || content instanceof Uint8Array ? content : JSON.stringify(content);

/**
 * @param {string} folder
 * @param {Files} files
 */
export function writeFiles(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    const path = join(folder, name);
    mkdirSync(join(path, ".."), { recursive: true });
    writeFileSync(path, textOf(content));
  }
}
