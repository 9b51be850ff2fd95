/** Choosing Free play's rules, and playing under them, on a phone. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { openPage } from "../support/browser.js";
import { savedRound, WARM_UP } from "../support/games.js";
import {
  assertAboveFold,
  assertBoardInView,
  assertFits,
  button,
  chooseFrom,
  tile,
  tileNames,
  untilFocus,
  untilText,
} from "../support/measure.js";
import { startMode } from "../support/navigate.js";

const PHONE = { width: 320, height: 560, touch: true, reducedMotion: "reduce" };

async function openRules(t, settings = {}) {
  const files = savedRound("warm-up", [WARM_UP], { settings, helpExplained: true });
  const opened = await openPage(t, { ...PHONE, files });
  const { page } = opened;
  await startMode(page, "Free play");
  await chooseFrom(page, "Menu", "Rules");
  await untilFocus(button(page, "Classic"));
  return opened;
}

const choose = (page, name, label) => page.getByRole("combobox", { name }).selectOption({ label });

const descriptionOf = (locator) =>
  locator.evaluate((element) => {
    const ids = element.getAttribute("aria-describedby").split(" ");
    return ids.map((id) => document.getElementById(id).textContent).join(" ");
  });

test("each preset is played with its rule on show, and remembered", async (t) => {
  const { page } = await openRules(t);
  for (const [preset, tiles, rule] of [
    ["Mini", 16, /wrapping round the edges/],
    ["Three states", 25, /After 2 comes 0/],
    ["6×6", 36, /flips a tile and those above/],
    ["Knight", 25, /Turn every light on.*a knight’s move away/],
    ["Merlin", 9, /A corner flips its block of four/],
    ["Ring of eight", 8, /on each side, wrapping/],
    ["Four dials", 4, /After 3 comes 0/],
  ]) {
    await button(page, preset).tap();
    await button(page, "Play").tap();
    const first = preset === "Ring of eight" ? button(page, /^Tile 1,/) : tile(page, 1, 1);
    await untilFocus(first);
    await page.locator(".tiles:not(.unplaced)").waitFor();
    assert.equal((await tileNames(page)).length, tiles);
    assert.match(await page.locator(".caption").innerText(), rule);
    assert.match(await descriptionOf(first), rule, "it is spoken too");
    await assertBoardInView(page, 24, preset);
    await assertFits(page, preset);
    await chooseFrom(page, "Menu", "Rules");
    await untilFocus(button(page, preset));
  }
});

test("each new kind is one tap, and a choice that cannot be says why and changes nothing", async (t) => {
  const { page, violations } = await openRules(t);
  for (const [kind, rule] of [
    ["Cube", /round an edge/],
    ["Row and column switches", /its whole row or column/],
    ["Lit only", /Only a lit tile/],
    ["Alternating", /then a dark one/],
    ["Hexagons", /the hexagons that touch it/],
  ]) {
    await assertAboveFold(button(page, kind));
    await button(page, kind).tap();
    await untilText(page, rule);
    await assertAboveFold(button(page, "Play"));
    await button(page, "Play").tap();
    await untilFocus(page.locator(".tile"));
    await chooseFrom(page, "Menu", "Rules");
    await untilFocus(button(page, kind));
  }
  await button(page, "Size and pattern").tap();
  const wrap = page.getByRole("checkbox", { name: "Wrap round the edges" });
  await wrap.tap();
  await untilText(page, "only with an even number of rows, not 5. Nothing was changed.");
  assert.equal(await wrap.isChecked(), false);
  await choose(page, "Pattern", "Cube");
  await untilText(page, "Six faces of 3 by 3");
  const fields = await page
    .locator("select:visible")
    .evaluateAll((all) => all.map((one) => one.ariaLabel));
  assert.deepEqual(fields, ["Goal", "Tiles along an edge", "States", "Pattern", "Allowed presses"]);
  await assertFits(page, "the cube's form");
  assert.deepEqual(await violations(), []);
});

for (const [theme, textSize] of [
  ["light", 200],
  ["dark", 100],
]) {
  test(`12×12 with six states fits and passes axe in ${theme} at ${textSize}%`, async (t) => {
    const { page, violations } = await openRules(t, { theme, textSize });
    await page.getByText("Size and pattern").tap();
    await choose(page, "Rows", "12");
    await choose(page, "Columns", "12");
    await choose(page, "States", "6");
    await choose(page, "Pattern", "Diagonal");
    await page.getByRole("checkbox", { name: "A press changes its own tile" }).tap();
    await button(page, "Sandbox").tap();
    await untilText(page, "at its corners, but not its own tile");
    await assertFits(page, "the form");
    assert.deepEqual(await violations(), []);

    await button(page, "Play").tap();
    await tile(page, 12, 12).tap();
    await button(page, "Row 11, column 11, state 1").waitFor();
    await button(page, "Row 12, column 12, state 0").waitFor();
    const { width, height } = await tile(page, 12, 12).boundingBox();
    assert.ok(Math.min(width, height) >= 24, `${width}×${height}`);
    await assertFits(page, "the board");
    assert.deepEqual(await violations(), []);
  });
}

test("a start that cannot be cleared is refused, and a result leads back to the rules", async (t) => {
  const { page } = await openRules(t);
  await page.getByText("Size and pattern").tap();
  await choose(page, "Rows", "2");
  await choose(page, "Columns", "2");
  await choose(page, "Pattern", "Knight");
  // Each answer rewrites the rule, which may move what is tapped next.
  await untilText(page, "its tile and the tiles a knight’s move away.");
  await page.getByRole("checkbox", { name: "A press changes its own tile" }).tap();
  await untilText(page, "a knight’s move away, but not its own tile.");
  await button(page, "All lit").tap();
  await button(page, "Play").tap();
  await untilText(page, "That board cannot be cleared under these rules.");
  await choose(page, "Pattern", "Square");
  await untilText(page, "the eight tiles around, but not its own tile.");
  await page.getByRole("checkbox", { name: "A press changes its own tile" }).tap();
  await untilText(page, "its tile and the eight tiles around.");
  await button(page, "Play").tap();
  await untilFocus(tile(page, 1, 1));
  await tile(page, 2, 2).tap();
  await page.locator(".result:not(.arriving)").waitFor();
  await chooseFrom(page, "Menu", "Rules");
  await untilText(page, "2 by 2");
});

test("on wide screens Play is in view, and a one-row board is centred", async (t) => {
  const { page } = await openRules(t);
  await page.setViewportSize({ width: 844, height: 390 });
  await button(page, "Merlin").tap();
  await page.getByText("Size and pattern").tap();
  await choose(page, "Rows", "4");
  await page.locator(".fault", { hasText: "so they are dropped" }).waitFor();
  await button(page, "Four dials").tap();
  await assertAboveFold(button(page, "Play"));
  await button(page, "Play").tap();
  await page.setViewportSize({ width: 1280, height: 800 });
  const { y, height } = await tile(page, 1, 4).boundingBox();
  assert.ok(Math.abs(y + height / 2 - 400) < 40, `the row is at ${y}`);
});
