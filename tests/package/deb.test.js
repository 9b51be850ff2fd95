// Run by scripts/check-package, which removes the package afterwards.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { before, test } from "node:test";
import { launchApp } from "../support/app.js";
import { boardOf, keysToPress, shortestSolution } from "../support/tiles.js";
import { viaHome } from "../support/ways.js";

const DEB = process.env.LIGHTS_OUT_DEB;
const IS_ROOT = process.getuid() === 0;
const NOBODY = 65534;

const run = (command, ...args) => execFileSync(command, args, { encoding: "utf8", cwd: "/" });

function install() {
  const command = ["apt-get", "install", "--yes", "--reinstall", "--no-install-recommends", DEB];
  run(...(IS_ROOT ? command : ["sudo", ...command]));
}

before(install);

test("the package is at most 6 MB", (t) => {
  const { size } = statSync(DEB);
  t.diagnostic(`${size} bytes`);
  assert.ok(size <= 6_000_000);
});

test("it brings a menu entry, icons, the command line and the licences", () => {
  const listed = run("dpkg", "--listfiles", "lights-out").split("\n");
  const expected = [
    "/usr/share/applications/lights-out.desktop",
    "/usr/share/bash-completion/completions/lights-out-cli",
    "/usr/share/doc/lights-out/THIRD-PARTY-NOTICES.txt",
    "/usr/share/doc/lights-out/copyright",
    "/usr/share/icons/hicolor/128x128/apps/lights-out.png",
    "/usr/share/man/man1/lights-out-cli.1.gz",
    "/usr/share/metainfo/org.lightsout.game.metainfo.xml",
  ];
  assert.deepEqual(
    expected.filter((path) => !listed.includes(path)),
    [],
  );
  assert.match(readFileSync(expected[0], "utf8"), /^Categories=Game;/m);
  const version = run("dpkg-deb", "--field", DEB, "Version");
  assert.equal(run("/usr/bin/lights-out-cli", "--version"), `lights-out-cli ${version}`);
});

test("an ordinary user's score is still there after installing again", async (t) => {
  const user = IS_ROOT ? NOBODY : undefined;
  const app = await launchApp(t, { binary: "/usr/bin/lights-out", user });
  await app.untilFocus(/^Row 1, column 1,/);
  await app.keys(...keysToPress(shortestSolution(boardOf(await app.names()))));
  const [, score] = await app.untilText(/Score (\d+)/);
  await app.quit();
  const results = join(app.dataFolder, "results.json");
  assert.ok(existsSync(results));
  assert.notEqual(statSync(results).uid, 0);

  install();

  await app.launch();
  await viaHome(app, "Me", "Scores");
  await app.untilText(new RegExp(`Best score ${score}\\b.* Rounds played 1\\b`));
});
