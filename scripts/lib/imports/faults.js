/** Holds a project's imports to its rules: no circles anywhere, and the layers of game and page. */

import { circles } from "./circles.js";
import { layerFaults } from "./layers.js";
import { pageImports } from "./page.js";
import { crateImports, crateRoots } from "./rust.js";
import { tokensOf } from "./rust-syntax.js";

const GAME = {
  layers: [["content"], ["model"], ["progress"], ["areas", "worksheet"], ["saved"], ["app"]],
  apart: "areas",
};

const PAGE = {
  layers: [["words"], ["app"], ["parts", "board"], ["screens"], ["main.js"]],
  apart: "screens",
};

const GAME_FOLDER = "crates/game/src/";
const APP_FILE = `${GAME_FOLDER}app.rs`;

/** An `impl App` or an `impl Trait for App`, in tokens that are joined by spaces. */
const IMPL_APP = /\bimpl (< [^{;]* > )?([^{;]* for )?(\w+ :: )*App (<|\{|where)/;

/**
 * @param {Map<string, string>} sources each file's text, by its path from the project's folder
 * @returns {string[]} a message for each fault
 */
export function importFaults(sources) {
  const page = pageImports(sources);
  return [
    ...crateRoots(sources).flatMap((root) => crateFaults(sources, root)),
    ...strayImpls(sources),
    ...circles(page, ({ from, to }) => [from.file, to.file]),
    ...layerFaults(page, PAGE),
  ];
}

function crateFaults(sources, root) {
  const imports = crateImports(sources, root);
  const layers = root.startsWith(GAME_FOLDER) ? layerFaults(imports, GAME) : [];
  return [...circles(imports, siblings), ...layers];
}

/** The sibling modules that hold the two ends of an import; none if one end holds the other. */
function siblings({ from, to }) {
  const fork = from.path.findIndex((name, depth) => name !== to.path[depth]);
  if (fork < 0 || fork === to.path.length) return null;
  return [from, to].map(({ path }) => path.slice(0, fork + 1).join("::"));
}

function strayImpls(sources) {
  return [...sources.keys()]
    .filter((file) => file.startsWith(GAME_FOLDER) && file !== APP_FILE)
    .filter((file) => IMPL_APP.test(tokensOf(sources.get(file)).join(" ")))
    .map((file) => `${file} has an impl App, which only ${APP_FILE} may have.`);
}
