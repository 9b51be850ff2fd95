/**
 * Checks the licence of every crate that goes into the app or the command line, on every platform.
 * Given a path, also writes there the notices that those licences ask us to pass on.
 *
 * Usage: node scripts/licences.js [NOTICES_FILE [TARGET...]]
 */

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import satisfies from "spdx-satisfies";

/** Licences that ask no more of an MIT program than a notice, and for MPL a way to the source. */
const ALLOWED = [
  "0BSD",
  "Apache-2.0",
  "Apache-2.0 WITH LLVM-exception",
  "BSD-2-Clause",
  "BSD-3-Clause",
  "BSL-1.0",
  "CC0-1.0",
  "ISC",
  "MIT",
  "MIT-0",
  "MPL-2.0",
  "Unicode-3.0",
  "Unlicense",
  "Zlib",
];

const EVERY_PLATFORM = [
  "x86_64-unknown-linux-gnu",
  "x86_64-pc-windows-msvc",
  "aarch64-apple-darwin",
  "aarch64-linux-android",
  "aarch64-apple-ios",
  "wasm32-unknown-unknown",
];

/** @param {string} target */
const isBrowser = (target) => target.startsWith("wasm32");

const INTRODUCTION = `Lights Out is built with Rust's standard library (MIT OR Apache-2.0) and the crates below,
all unmodified. The source of each is published in Rust's package registry under the name and
version given. Crates that carry the same notice are listed together. The Android app also holds
AndroidX, Material Components, Jackson and Kotlin's standard library, all under Apache-2.0.`;

/**
 * @typedef {object} Crate
 * @property {string} name
 * @property {string} version
 * @property {string | null} license
 * @property {string | null} source null for the project's own
 * @property {string[]} authors
 * @property {string} manifest_path
 */

/** @param {string[]} args */
function cargo(...args) {
  const stdio = ["ignore", "pipe", "inherit"];
  return execFileSync("cargo", [...args, "--locked", "--quiet"], { stdio, maxBuffer: 1 << 28 });
}

/**
 * Other people's crates that are linked in; build tools and macros are not.
 *
 * @param {string[]} targets
 * @returns {Crate[]}
 */
function shippedCrates(targets) {
  const packages = targets.every(isBrowser)
    ? ["--package=lights-out-web"]
    : ["--workspace", "--exclude=lights-out-bindgen"];
  if (!targets.some(isBrowser)) packages.push("--exclude=lights-out-web");
  const tree = cargo(
    ...["tree", "--edges=normal,no-proc-macro", "--prefix=none"],
    ...packages,
    ...targets.map((target) => `--target=${target}`),
  );
  const linked = new Set(String(tree).match(/^\S+ v\S+/gm));
  const platforms = targets.map((target) => `--filter-platform=${target}`);
  /** @type {Crate[]} */
  const crates = JSON.parse(cargo("metadata", "--format-version=1", ...platforms)).packages;
  return crates.filter((crate) => crate.source && linked.has(`${crate.name} v${crate.version}`));
}

/** @param {Crate} crate */
function isAllowed({ license }) {
  try {
    // Older manifests write "MIT/Apache-2.0".
    return satisfies(license.replace(/ *\/ */g, " OR "), ALLOWED);
  } catch {
    return false; // No licence, or not an SPDX expression.
  }
}

/**
 * The licence files that a crate was published with.
 *
 * @param {Crate} crate
 */
function noticesOf(crate) {
  const folder = dirname(crate.manifest_path);
  const texts = readdirSync(folder, { withFileTypes: true })
    .filter(
      (file) => file.isFile() && /^((un)?licen[cs]e|copying|copyright|notice)/i.test(file.name),
    )
    .map((file) => readFileSync(join(folder, file.name), "utf8").replaceAll("\r", "").trim());
  if (texts.length > 0) return texts;
  const authors = crate.authors.join(", ") || "the crate's authors";
  return [`Copyright ${authors}. Published under ${crate.license}, with no licence file.`];
}

/** @param {Crate[]} crates */
function notices(crates) {
  /** @type {Map<string, { text: string, users: Set<string> }>} */
  const groups = new Map();
  for (const crate of crates) {
    for (const text of noticesOf(crate)) {
      const words = text.replace(/\s+/g, " ");
      if (!groups.has(words)) groups.set(words, { text, users: new Set() });
      groups.get(words).users.add(`${crate.name} ${crate.version} (${crate.license})`);
    }
  }
  const sections = [...groups.values()].map((g) => `${[...g.users].join("\n")}\n\n${g.text}`);
  return `${[INTRODUCTION, ...sections].join(`\n\n${"=".repeat(80)}\n`)}\n`;
}

const [path, ...targets] = process.argv.slice(2);
const crates = shippedCrates(targets.length > 0 ? targets : EVERY_PLATFORM);
const refused = crates.filter((crate) => !isAllowed(crate));
for (const { name, version, license } of refused) {
  console.error(`${name} ${version} has a licence that is not allowed: ${license ?? "none"}`);
}
if (refused.length > 0) process.exit(1);
if (path) writeFileSync(path, notices(crates));
console.log(`All ${crates.length} shipped crates have an allowed licence.`);
