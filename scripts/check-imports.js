/**
 * Fails on a circle of imports, in any crate or in the page, and on an import that breaks the
 * layers. `docs/testing.md` has the rules.
 *
 * Usage: node scripts/check-imports.js [PROJECT_FOLDER]
 */

import { readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { importFaults } from "./lib/imports/faults.js";

const root = process.argv[2] ?? fileURLToPath(new URL("..", import.meta.url));
const paths = ["crates", "src-tauri", "tests", "ui"]
  .flatMap((top) => readdirSync(join(root, top), { recursive: true }).map((p) => join(top, p)))
  .filter((path) => /(\.rs|\.js|\.ts|Cargo\.toml)$/.test(path))
  .sort();
const sources = paths.map((p) => [p.replaceAll(sep, "/"), readFileSync(join(root, p), "utf8")]);

const faults = importFaults(new Map(sources));
for (const fault of faults) console.error(fault);
if (faults.length > 0) process.exitCode = 1;
else console.log("No import runs in a circle or breaks the layers.");
