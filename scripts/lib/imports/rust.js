/** The imports among a crate's modules, with each name followed to the module that defines it. */

import { posix } from "node:path";
import { takeModule, tokensOf } from "./rust-syntax.js";

/** Where Cargo looks for crates, from a package's folder. */
const ROOT = /^(src\/(lib|main)|(src\/bin|tests|benches|examples)\/[^/]+(\/main)?)\.rs$/;

/**
 * The first file of each library, program, test and benchmark.
 *
 * @param {Map<string, string>} sources
 */
export function crateRoots(sources) {
  const files = [...sources.keys()];
  const packages = files.filter((file) => file.endsWith("/Cargo.toml")).map(posix.dirname);
  return files.filter((file) => packages.some((at) => ROOT.test(posix.relative(at, file))));
}

/**
 * @param {Map<string, string>} sources
 * @param {string} root
 * @returns {import("./circles.js").Import[]}
 */
export function crateImports(sources, root) {
  const modules = [];

  function load(file, path, parent, outline = takeModule(tokensOf(sources.get(file)))) {
    const module = { ...outline, file, path, parent, children: new Map() };
    modules.push(module);
    for (const [name, inline] of outline.modules) {
      const stem = posix.join(posix.dirname(root), ...path, name);
      const home = inline ? file : [`${stem}.rs`, `${stem}/mod.rs`].find((f) => sources.has(f));
      if (!home) throw new Error(`${file} declares the module ${name}, but there is no ${stem}.rs`);
      module.children.set(name, load(home, [...path, name], module, inline ?? undefined));
    }
    return module;
  }

  load(root, []);
  return modules.flatMap((from) => {
    const paths = [...from.uses.map(({ path }) => path), ...from.mentions];
    const reached = new Set(paths.flatMap((path) => follow(from, path) ?? []));
    return [...reached].map((to) => ({ from, to }));
  });
}

/**
 * The modules that pass a path on with a `use`, and last the one that defines what it names.
 * Null if the module knows no such name, as with one from another crate.
 *
 * @param {unknown[]} within the uses being followed, which may not lead back to themselves
 */
function follow(module, [name, ...rest], within = []) {
  if (name === undefined) return [module];
  const into = (next) => follow(next, rest, within) ?? [next];
  if (name === "self") return into(module);
  if (name === "super") return into(module.parent ?? module);
  if (name === "crate") return into(rootOf(module));

  const uses = module.uses.filter((use) => !within.includes(use));
  const named = uses.find((use) => use.name === name);
  // A module may share its name with a function, but only the module can have more path after it.
  if (module.children.has(name) && (rest.length > 0 || !named)) {
    return into(module.children.get(name));
  }
  if (module.items.has(name)) return [module];
  if (named) {
    return [module, ...(follow(module, [...named.path, ...rest], [...within, named]) ?? [])];
  }
  const globs = uses.filter((use) => use.name === "*");
  for (const glob of globs) {
    const source = follow(module, glob.path, [...within, ...globs])?.at(-1);
    const found = source && follow(source, [name, ...rest], [...within, ...globs]);
    if (found) return [module, ...found];
  }
  return null;
}

const rootOf = (module) => (module.parent ? rootOf(module.parent) : module);
