/** The imports among the page's files: static, dynamic, and of types in JSDoc. */

import { posix } from "node:path";

const FOLDER = "ui";
const SPECIFIER = /\b(?:from|import)\s*\(?\s*["'`]([./][^"'`]*)["'`]/g;

/**
 * @param {Map<string, string>} sources
 * @returns {import("./circles.js").Import[]}
 */
export function pageImports(sources) {
  const place = (file) => ({ file, path: file.split("/").slice(1) });
  return [...sources]
    .filter(([file]) => file.startsWith(`${FOLDER}/`))
    .flatMap(([file, text]) =>
      [...text.matchAll(SPECIFIER)]
        .map(([, name]) => posix.join(name.startsWith("/") ? FOLDER : posix.dirname(file), name))
        .filter((target) => sources.has(target))
        .map((target) => ({ from: place(file), to: place(target) })),
    );
}
