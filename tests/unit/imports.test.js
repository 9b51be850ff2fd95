/** The check of imports, on made-up projects. */

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { importFaults } from "../../scripts/lib/imports/faults.js";
import { ROOT, writeFiles } from "../support/project.js";

/** The faults of these files in `folder`, with the folder left out of the messages. */
function faultsIn(folder, files) {
  const sources = Object.entries(files).map(([name, text]) => [`${folder}/${name}`, text]);
  const manifest = [folder.replace(/\w+$/, "Cargo.toml"), ""];
  const faults = importFaults(new Map([manifest, ...sources]));
  return faults.map((fault) => fault.replaceAll(`${folder}/`, ""));
}

const crate = (files) => faultsIn("crates/any/src", files);
const game = (files) => faultsIn("crates/game/src", files);
const page = (files) => faultsIn("ui", files);

const circle = (units, ...steps) => [`A circle of imports among ${units}:`, ...steps].join("\n  ");

/** A crate in which `b` imports `a`, and `a` is this text. */
const pair = (a, root = "") =>
  crate({
    "lib.rs": `mod a; mod b; ${root}`,
    "a.rs": `${a}\npub struct A;`,
    "b.rs": "use crate::a::A; pub struct B; pub fn make() {}",
  });

for (const [way, a, root] of [
  ["a use", "use crate::b::B;"],
  ["a use of the module", "use crate::b;"],
  ["a use tree", "use {std::fmt, crate::{a::{self as me}, b::{self, B as C,},}};"],
  ["a use in a function", "fn f() { use super::b::B; }"],
  ["a glob", "use crate::b::*;"],
  ["an inline crate::", "fn f() { crate::b::make() }"],
  ["an inline super::", "struct S { field: Vec<super::b::B> }"],
  ["an inline self::", "const C: self::super::b::B = todo!();"],
  ["a path after a range", "fn f() { 0..crate::b::make() }"],
  ["a macro's $crate", "macro_rules! m { () => { $crate::b::make() } }"],
  ["an inline module", "mod tests { use super::super::b::B; }"],
  ["a re-export", "use crate::B;", "pub use b::B;"],
  ["a renamed re-export", "fn f(_: crate::C) {}", "pub use self::b::{B as C};"],
  ["a re-export by glob", "use crate::B;", "pub use std::fmt::*; pub use b::*;"],
  ["a glob of the parent", "use super::*; fn f(_: B) {}", "use b::B;"],
  ["a call through a glob", "use super::*; fn f() { make() }", "use b::make;"],
  ["another name for the root", "use crate as top; fn f(_: top::b::B) {}"],
  ["a function named as a module", "fn f() { crate::a() }", "pub use b::make as a;"],
  ["a path between quote characters", `fn f<'a>(_: &'a u8) { ('"', crate::b::B, '\\'', '"'); }`],
  ["a path after slashes in a string", `fn f() { ("//", "/*", r"\\", crate::b::B, "*/"); }`],
]) {
  test(`a circle is caught through ${way}`, () => {
    assert.deepEqual(pair(a, root), [circle("a, b", "a.rs -> b.rs", "b.rs -> a.rs")]);
  });
}

for (const [what, a, root] of [
  ["a comment", "// use crate::b::B;\n/// [`crate::b::B`]"],
  ["a nested comment", "/* /* */ use crate::b::B; */"],
  ["a string", 'const S: &str = "\\" crate::b::B\n";'],
  ["a raw string", 'const S: &str = r#"" crate::b::B "#;'],
  ["another crate's module", "use other::b::B; fn f() { b::make() }"],
  ["an item of the parent", "use crate::Own;", "pub use b::*; pub struct Own;"],
  ["a variable under a glob", "use super::*; fn f(b: u8) { b.make(); }", "use b::make;"],
  ["a name that hides a glob's", "use super::*; struct B; fn f(_: B) {}", "use b::B;"],
]) {
  test(`${what} closes no circle`, () => assert.deepEqual(pair(a, root), []));
}

test("a parent and its children may refer to each other", () => {
  const files = {
    "lib.rs": "mod a; use a::A; struct Root;",
    "a/mod.rs": "mod inner; use crate::Root; use inner::Inner; pub struct A;",
    "a/inner.rs": "use super::A; use crate::Root; pub struct Inner;",
  };
  assert.deepEqual(crate(files), []);
});

test("a module counts together with everything beneath it", () => {
  const files = {
    "main.rs": "mod a; mod b; mod c;",
    "a.rs": "mod x; pub mod y;",
    "a/x.rs": "use crate::b::B;",
    "a/y.rs": "",
    "b.rs": "use crate::c::C;",
    "c/mod.rs": "use crate::a::y::Y;",
  };
  const steps = ["a/x.rs -> b.rs", "b.rs -> c/mod.rs", "c/mod.rs -> a/y.rs"];
  assert.deepEqual(crate(files), [circle("a, b, c", ...steps)]);
});

test("a circle is caught at any depth, through the parent's re-export", () => {
  const files = {
    "lib.rs": "mod a;",
    "a.rs": "mod x; mod y; pub use {x::X, y::Y};",
    "a/x.rs": "use super::Y;",
    "a/y.rs": "use crate::a::X;",
  };
  assert.deepEqual(crate(files), [circle("a::x, a::y", "a/x.rs -> a/y.rs", "a/y.rs -> a/x.rs")]);
});

test("a sibling that only passes a name on is imported too", () => {
  const files = {
    "lib.rs": "mod a; mod b; mod c;",
    "a.rs": "use crate::b::C;",
    "b.rs": "pub use crate::c::C; use crate::a::A;",
    "c.rs": "pub struct C;",
  };
  assert.deepEqual(crate(files), [circle("a, b", "a.rs -> b.rs", "b.rs -> a.rs")]);
});

test("a crate of tests is checked too", () => {
  const files = { "all/main.rs": "mod a { use crate::b; } mod b { use crate::a; }" };
  assert.match(faultsIn("crates/any/tests", files).join(), /^A circle of imports among a, b/);
});

test("a module whose file cannot be found is not passed over", () => {
  assert.throws(() => crate({ "lib.rs": "mod lost;" }), /declares the module lost/);
});

test("a file that is borrowed from another crate is not looked for in this one", () => {
  assert.deepEqual(crate({ "lib.rs": '#[path = "../tests/atlas.rs"] mod atlas;' }), []);
});

const GAME_LAYERS = ["content", "model", "progress", "areas", "saved", "app"];

/** A game with every layer and one module outside them, all empty but for `files`. */
function layeredGame(files) {
  const names = [...GAME_LAYERS, "request"];
  const empty = Object.fromEntries(names.map((name) => [`${name}.rs`, ""]));
  const root = `${names.map((name) => `mod ${name};`).join("")} pub use app::App;`;
  return game({ "lib.rs": root, ...empty, ...files });
}

test("each layer of the game may import only those below it", () => {
  for (const [at, low] of GAME_LAYERS.entries()) {
    for (const high of GAME_LAYERS.slice(at + 1)) {
      assert.deepEqual(layeredGame({ [`${high}.rs`]: `use crate::${low}::X;` }), []);
      assert.deepEqual(layeredGame({ [`${low}.rs`]: `use crate::${high}::X;` }), [
        `${low}.rs imports ${high}.rs, but ${low} lies below ${high}.`,
      ]);
    }
  }
  assert.match(layeredGame({ "saved.rs": "use crate::App;" }).join(), /saved lies below app/);
});

test("a module outside the layers is held only to the rule of circles", () => {
  const files = { "request.rs": "use crate::areas::X;", "model.rs": "use crate::request::Y;" };
  assert.deepEqual(layeredGame(files), []);
});

test("an area may import its parent and itself, but no other area", () => {
  const files = {
    "areas.rs": "mod daily; mod play; pub use play::View; pub struct Shared;",
    "areas/daily.rs": "use super::{Shared, View};",
    "areas/play/mod.rs": "mod help; pub struct View;",
    "areas/play/help.rs": "use super::{View, super::Shared};",
  };
  assert.deepEqual(layeredGame(files), [
    "areas/daily.rs imports areas/play/mod.rs, but areas may not import each other.",
  ]);
});

test("only app.rs may have an impl App", () => {
  for (const text of ["impl App {}", "impl<T> Tr<T> for crate::App {}", "impl<'a> App<'a> {}"]) {
    assert.deepEqual(layeredGame({ "app.rs": text }), []);
    assert.deepEqual(layeredGame({ "request.rs": text }), [
      "request.rs has an impl App, which only app.rs may have.",
    ]);
  }
  const others = "// impl App {}\nimpl Apple {} impl From<App> for X {} fn f(_: impl Into<App>) {}";
  assert.deepEqual(layeredGame({ "request.rs": others }), []);
});

for (const [way, text] of [
  ["an import", 'import {\n  b,\n} from "./b.js";'],
  ["a bare import", 'import "../app/b.js";'],
  ["an import from the root", 'import b from "/app/b.js";'],
  ["a re-export", 'export * from "./b.js";'],
  ["a dynamic import", 'const load = () => import("./b.js");'],
  ["a JSDoc type", '/** @param {import("./b.js").B} b */'],
  ["a JSDoc @import", '/** @import { B } from "./b.js" */'],
]) {
  test(`a circle in the page is caught through ${way}`, () => {
    const files = { "app/a.js": text, "app/b.js": 'import "./a.js";' };
    const steps = ["app/a.js -> app/b.js", "app/b.js -> app/a.js"];
    assert.deepEqual(page(files), [circle("app/a.js, app/b.js", ...steps)]);
  });
}

/** The faults of a page in which one file imports another. */
const link = (from, to) => page({ [from]: `import "/${to}";`, [to]: "" });

test("each layer of the page may import only those below it", () => {
  for (const middle of ["parts/a.js", "board/a.js"]) {
    const layers = ["words/a.js", "app/a.js", middle, "screens/a.js", "main.js"];
    for (const [at, low] of layers.entries()) {
      for (const high of layers.slice(at + 1)) {
        assert.deepEqual(link(high, low), []);
        assert.match(link(low, high).join(), new RegExp(`^${low} imports ${high}, .* lies below`));
      }
    }
  }
  assert.deepEqual([link("parts/a.js", "board/a.js"), link("board/a.js", "parts/a.js")], [[], []]);
});

test("a screen may import its own files, but no other screen", () => {
  assert.deepEqual(link("screens/play/a.js", "screens/play/deep/b.js"), []);
  for (const other of ["screens/levels.js", "screens/play/a.js"]) {
    assert.deepEqual(link("screens/daily.js", other), [
      `screens/daily.js imports ${other}, but screens may not import each other.`,
    ]);
  }
});

test("the script passes a clean project, and fails one with a circle", (t) => {
  const folder = mkdtempSync(join(tmpdir(), "lights-out-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const check = (files) => {
    writeFiles(folder, files);
    const args = [join(ROOT, "scripts/check-imports.js"), folder];
    return spawnSync(process.execPath, args, { encoding: "utf8" });
  };
  const clean = { "crates/a": "", "tests/a": "", "ui/a.js": "", "src-tauri/Cargo.toml": "" };
  assert.equal(check(clean).status, 0);
  const { status, stderr } = check({
    "src-tauri/src/lib.rs": "mod a { use crate::b; } mod b { use crate::a; }",
  });
  assert.equal(status, 1);
  assert.match(stderr, /src-tauri\/src\/lib\.rs/);
});
