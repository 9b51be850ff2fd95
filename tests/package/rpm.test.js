// Run by `scripts/check-platforms rpm`, which lends it an empty folder to be the system's root.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { before, test } from "node:test";
import { launchApp } from "../support/app.js";
import { boardOf, keysToPress, shortestSolution } from "../support/tiles.js";
import { viaHome } from "../support/ways.js";

const { LIGHTS_OUT_RPM: RPM, LIGHTS_OUT_ROOT: ROOT } = process.env;
const APP = join(ROOT, "usr/bin/lights-out");
const CLI = join(ROOT, "usr/bin/lights-out-cli");

const lines = (command, ...args) =>
  execFileSync(command, args, { encoding: "utf8" }).match(/.+/g) ?? [];

function rpm(...args) {
  const command = ["rpm", "--root", ROOT, "--dbpath", "/var/lib/rpm", ...args];
  return lines(...(process.getuid() === 0 ? command : ["sudo", ...command]));
}

// The root holds no libraries, so a test below stands in for the check of dependencies.
const install = () => rpm("--upgrade", "--replacepkgs", "--nodeps", RPM);

before(install);

test("what is installed matches the package, and the command line runs", () => {
  assert.deepEqual(rpm("--verify", "--nodeps", "lights-out"), []);
  const version = rpm("--query", "--queryformat", "lights-out-cli %{VERSION}", "lights-out");
  assert.deepEqual(lines(CLI, "--version"), version);
});

test("it requires each library that it loads, by a name that the library's own package has", () => {
  const elfdeps = (...args) => lines("/usr/lib/rpm/elfdeps", ...args);
  const required = rpm("--query", "--requires", "lights-out").filter((r) => !/^rpmlib/.test(r));
  const loaded = elfdeps("--requires", APP, CLI).filter((name) => name.includes("()"));
  const libraries = lines("ldd", APP).flatMap((line) => line.match(/\/\S+/) ?? []);
  const provided = elfdeps("--provides", ...libraries);
  const missing = (names, list) => names.filter((name) => !list.includes(name));
  assert.ok(loaded.length > 0);
  assert.deepEqual(missing(loaded, required), []);
  assert.deepEqual(missing(required, provided), []);
});

test("it claims none of the system's folders, which would conflict with their owner", () => {
  const folders = rpm("--query", "--list", "--verbose", "lights-out").filter((l) => l[0] === "d");
  assert.deepEqual(
    folders.filter((line) => !/\/lights-out(\/|$)/.test(line)),
    [],
  );
});

test("a score is still there after installing again", async (t) => {
  const app = await launchApp(t, { binary: APP });
  await app.untilFocus(/^Row 1, column 1,/);
  await app.keys(...keysToPress(shortestSolution(boardOf(await app.names()))));
  const [, score] = await app.untilText(/Score (\d+)/);
  await app.quit();

  install();

  await app.launch();
  await viaHome(app, "Me", "Scores");
  await app.untilText(new RegExp(`Best score ${score}\\b.* Rounds played 1\\b`));
});

test("removing it leaves none of its files", () => {
  const files = rpm("--query", "--list", "lights-out").map((path) => join(ROOT, path));
  assert.ok(files.includes(APP));
  rpm("--erase", "lights-out");
  assert.deepEqual(files.filter(existsSync), []);
});
