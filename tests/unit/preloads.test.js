import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { posix } from "node:path";
import { test } from "node:test";
import { ROOT } from "../support/project.js";

/** Every first group of a pattern in one of the page's files. */
const found = (file, pattern) =>
  [...readFileSync(`${ROOT}/ui/${file}`, "utf8").matchAll(pattern)].map((match) => match[1]);

test("the page preloads just the modules that it needs to start", () => {
  const needed = new Set(["main.js"]);
  for (const file of needed) {
    for (const path of found(file, /^import [^;]*"(.+)";$/gm)) {
      needed.add(posix.join(posix.dirname(file), path));
    }
  }
  needed.delete("main.js");
  assert.deepEqual(found("index.html", /rel="modulepreload" href="(.+?)"/g), [...needed].sort());
});
