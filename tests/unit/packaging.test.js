// What scripts/package makes of its environment, before it builds anything.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT, writeFiles } from "../support/project.js";

const run = ([program, ...args], env) =>
  spawnSync(program, args, {
    cwd: ROOT,
    env: { PATH: process.env.PATH, ...env },
    encoding: "utf8",
  });

function assertRefused({ status, stderr }, reason) {
  assert.match(stderr, reason);
  assert.equal(status, 1);
}

const signing = (env) => run([process.execPath, "scripts/lib/windows-signing.js"], env);
const settings = (env) => JSON.parse(signing(env).stdout).bundle.windows;

test("an Android build takes NDK r28 or later", (t) => {
  const folder = mkdtempSync(join(tmpdir(), "lights-out-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const build = () => run(["scripts/package", "android"], { NDK_HOME: folder });
  const buildWith = (revision) => {
    const properties = `Pkg.Desc = Android NDK\nPkg.Revision = ${revision}\n`;
    writeFiles(folder, { "source.properties": properties });
    return build();
  };
  assertRefused(build(), /Install the Android NDK/);
  assertRefused(buildWith("27.3.13750724"), /NDK r27, .* r28 or later/);
  // With no SDK either, these get one step further.
  assertRefused(buildWith("28.0.13004108"), /Install the Android SDK/);
  assertRefused(buildWith("30.0.14904198-beta1"), /Install the Android SDK/);
});

test("Windows is signed by a command, by a certificate, or not at all", () => {
  const WINDOWS_SIGN_COMMAND = String.raw`"C:\Program Files\sign.exe"  --name="Lights Out" %1`;
  assert.deepEqual(settings({ WINDOWS_SIGN_COMMAND }), {
    signCommand: { cmd: String.raw`C:\Program Files\sign.exe`, args: ["--name=Lights Out", "%1"] },
  });
  assert.equal(settings({ WINDOWS_CERTIFICATE_THUMBPRINT: "A1B2" }).certificateThumbprint, "A1B2");
  // A workflow gives a secret that is not set as an empty variable.
  assert.deepEqual(settings({ WINDOWS_SIGN_COMMAND: "" }), {});
});

test("a signing command that could not work, or a choice of two ways, is refused", () => {
  assertRefused(signing({ WINDOWS_SIGN_COMMAND: "sign --file=%1" }), /needs the word %1/);
  assertRefused(signing({ WINDOWS_SIGN_COMMAND: 'sign "Lights Out %1' }), /not closed/);
  const both = { WINDOWS_SIGN_COMMAND: "sign %1", WINDOWS_CERTIFICATE_THUMBPRINT: "A1B2" };
  assertRefused(signing(both), /not both/);
});
