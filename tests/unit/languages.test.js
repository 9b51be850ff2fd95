/** The languages as data: each is whole, and all that is made from them is up to date. */

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { faultsIn, faultsOf } from "../../scripts/lib/languages/faults.js";
import { messagesOf } from "../../scripts/lib/languages/folders.js";
import { pageFiles } from "../../scripts/lib/languages/page.js";
import { storeFiles } from "../../scripts/lib/languages/stores.js";
import { languageFor } from "../../ui/app/language.js";
import { findPlace } from "../../ui/board/moving.js";
import { placeName } from "../../ui/board/reading.js";
import { parseSize } from "../../ui/screens/patterns/sizes.js";
import { duration, numerals, presses } from "../../ui/words/common.js";
import { FORM } from "../../ui/words/messages.js";
import { speak, TAGS, t } from "../support/languages.js";
import { ROOT } from "../support/project.js";

const read = (path) => readFileSync(join(ROOT, path), "utf8");

/** The text of every source file under a folder. */
const sourceIn = (folder, ending) =>
  readdirSync(join(ROOT, folder), { recursive: true })
    .filter((path) => path.endsWith(ending))
    .map((path) => read(join(folder, path)))
    .join("\n");

test("every language has every message, with the same values and each plural form", () => {
  assert.deepEqual(TAGS.flatMap(faultsOf), []);
});

test("a missing message, value or plural form is noticed, as is a stray one", () => {
  const english = { a: "A", b: "{{x}}", c_one: "{{count}} c", c_other: "{{count}} cs", d: "D" };
  const own = { b: "{{y}}", c_one: "um", c_other: "{{count}}", d: "{D}", e: "E" };
  assert.deepEqual(
    faultsIn("pt-BR", ...[own, english].map((one) => new Map(Object.entries(one)))).sort(),
    [
      "a is missing",
      "b has {y}, not {x}",
      "c_many is missing",
      "c_one has {}, not {count}",
      "d has a stray brace",
      "e is not needed",
    ],
  );
});

test("what `npm run languages` writes is up to date", () => {
  for (const [path, text] of Object.entries({ ...pageFiles(), ...storeFiles() })) {
    assert.equal(read(path), text, path);
  }
});

test("the page asks for each of its messages, and a worksheet for each of its own", () => {
  const page = sourceIn("ui", ".js");
  const computed = [...page.matchAll(/`(\w+\.[^`]*\$\{[^`]*)`|(?:explain|named)\(\s*"(.+?)"/g)].map(
    ([, template, group]) =>
      new RegExp(`^${template?.replace(/\$\{.*?\}/g, "[^.]+") ?? `${group}.[^.]+`}$`),
  );
  const keys = [...messagesOf("en", ["game", "learn", "menus", "solver"]).keys()].map((key) =>
    key.replace(FORM, ""),
  );
  const unused = keys.filter(
    (key) => !page.includes(`"${key}"`) && !computed.some((some) => some.test(key)),
  );
  assert.deepEqual(unused, ["language.name"]);

  const rust = sourceIn("crates/game/src/worksheet", ".rs");
  const sheet = [...messagesOf("en", ["sheet"]).keys()];
  assert.deepEqual(
    sheet.filter((key) => !rust.includes(`"${key.slice("sheet.".length)}"`)),
    [],
  );
});

test("the choice comes first, then the system's languages in turn, then English", () => {
  for (const [choice, system, expected] of [
    ["system", ["de-AT", "en"], "de de-AT"],
    ["system", ["fr-CA", "es-419"], "es es-419"],
    ["system", ["pt-PT"], "pt-BR pt-PT"],
    ["system", ["zh-CN"], "zh-Hans zh-CN"],
    ["system", ["zh-TW", "ja"], "ja ja"],
    ["system", ["fr"], "en undefined"],
    ["ja", ["de"], "ja undefined"],
    ["tlh", ["de"], "de de"],
  ]) {
    const { tag, variant } = languageFor(choice, system);
    assert.equal(`${tag} ${variant}`, expected);
  }
});

test("plurals, lists, numbers and times are the language's own", () => {
  speak("en");
  assert.deepEqual(
    [presses(1), presses(1200), numerals([0, 1, 4]), duration(65_000)],
    ["1 press", "1,200 presses", "1, 2 and 5", "1 minute 5 seconds"],
  );
  speak("de");
  assert.match(presses(1200), /^1\.200 /);
  assert.equal(numerals([0, 1, 4]), "1, 2 und 5");
  speak("ar");
  const forms = messagesOf("ar");
  for (const [count, form] of Object.entries({
    0: "zero",
    1: "one",
    2: "two",
    3: "few",
    11: "many",
    100: "other",
  })) {
    assert.equal(
      presses(Number(count)),
      forms.get(`common.presses_${form}`).replace("{{count}}", count),
    );
  }
});

test("a size may be typed in full-width, Arabic or Persian digits", () => {
  for (const text of ["４０００", "４，０００", "٤٠٠٠", "٤٬٠٠٠", "۴۰۰۰", "٤٠٠٠×٤٠٠٠"])
    assert.equal(parseSize(text), 4000, text);
});

const FACES = ["top", "left", "front", "right", "back", "bottom"];
const plot = (rows, columns, layout) => ({
  rows,
  columns,
  layout: {
    shape: "grid",
    faces: [],
    switches: [],
    spots: Array(rows * columns + (layout.switches?.length ?? 0)).fill([0, 0]),
    ...layout,
  },
});
const switches = (...types) =>
  types.flatMap((type) => [0, 1, 2].map((number) => ({ type, number })));
const NET = [1, 4, 5, 6, 7, 9];
const CUBE = plot(9, 12, {
  shape: "cube",
  faces: Array.from(
    { length: 108 },
    (_, cell) =>
      FACES[NET.indexOf(4 * Math.floor(cell / 36) + Math.floor((cell % 12) / 3))] ?? null,
  ),
});

for (const tag of TAGS) {
  test(`in ${tag}, Go to takes each place as it is spoken, and each short form`, () => {
    speak(tag);
    const [lines, buttons] = [
      plot(3, 3, { switches: switches("row", "column") }),
      plot(3, 3, { switches: switches("button") }),
    ];
    for (const [board, tiles] of [
      [lines, 15],
      [buttons, 12],
    ]) {
      for (let cell = 0; cell < tiles; cell++)
        assert.equal(findPlace(board, 0, placeName(board, cell)), cell, placeName(board, cell));
    }
    for (const [board, key, cell, prompt] of [
      [lines, "shortRow", 10, "goToLine"],
      [lines, "shortColumn", 14, "goToLine"],
      [buttons, "shortSwitch", 9, "goToButton"],
    ]) {
      const typed = t(`board.${key}`, { number: 1 + (cell % 3) });
      assert.equal(findPlace(board, 0, typed), cell, typed);
      assert.ok(t(`board.${prompt}`).includes(typed), typed);
    }
    assert.equal(findPlace(lines, 0, t("board.row", { row: 2 })), 10);
    assert.equal(findPlace(lines, 0, t("board.column", { column: 3 })), 14);
    const short = t("board.shortRow", { number: 2 }) + t("board.shortColumn", { number: 3 });
    for (const place of ["23", short]) {
      const typed = `${t("board.face", { face: t("board.faces.top") })} ${place}`;
      assert.equal(findPlace(CUBE, 40, typed), 17, typed);
    }
    for (const face of FACES) {
      const typed = `${t(`board.faces.${face}`)} 2 3`;
      assert.equal(findPlace(CUBE, 3, typed), CUBE.layout.faces.indexOf(face) + 14, typed);
    }
    assert.equal(findPlace(CUBE, 3, placeName(CUBE, 40)), 40);
    const [example] = t("board.goToFace").match(`${t("board.faces.top")} 2\\D3列?`);
    assert.equal(findPlace(CUBE, 40, example), 17);
  });

  test(`in ${tag}, voice control finds each read-aloud button by the word on it`, () => {
    const messages = messagesOf(tag);
    for (const [key, short] of messages) {
      const name = messages.get(key.replace("board.shortNames.", "commands.names."));
      assert.ok(name.toLowerCase().includes(short.toLowerCase()), key);
    }
  });
}
