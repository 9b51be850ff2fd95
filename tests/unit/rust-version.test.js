import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { ROOT } from "../support/project.js";

/** The middle number of a version of Rust, or 0 for a crate that names none. */
const minor = (crate) => Number(crate.rust_version?.split(".")[1] ?? 0);

test("no locked crate needs a newer Rust than the project says that it does", () => {
  const args = ["metadata", "--format-version=1", "--locked", "--quiet"];
  const { packages } = JSON.parse(execFileSync("cargo", args, { cwd: ROOT, maxBuffer: 1 << 28 }));
  const app = packages.find(({ name }) => name === "lights-out");
  const newer = packages.filter((crate) => minor(crate) > minor(app));
  assert.deepEqual(
    newer.map(({ name, rust_version }) => `${name} needs ${rust_version}`),
    [],
  );
});
