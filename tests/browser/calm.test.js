/** The play screen is the board and five controls, and never scrolls. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { openPage } from "../support/browser.js";
import { HARD, savedRound, WARM_UP } from "../support/games.js";
import {
  assertBoardInView,
  assertFits,
  button,
  chooseFrom,
  clearBoard,
  tile,
  untilFocus,
  untilSaid,
  untilText,
} from "../support/measure.js";

const PHONES = [
  { width: 320, height: 560 },
  { width: 560, height: 320 },
  { width: 390, height: 844 },
  { width: 844, height: 390 },
];

/** The controls on show that are not tiles, in the order that Tab takes. */
const controls = (page) =>
  page
    .locator("main :is(button:not(.tile), input, select, a)")
    .filter({ visible: true })
    .evaluateAll((all) => all.map((one) => one.ariaLabel ?? one.textContent));

/** Fails if the page scrolls, or a control or the result is cut off, covered or under an inset. */
async function assertStill(page, where, inset = 0) {
  const faults = await page.evaluate((edge) => {
    const root = document.documentElement;
    const found = [];
    if (root.scrollHeight > innerHeight) found.push(`the page is ${root.scrollHeight} px high`);
    for (const part of document.querySelectorAll("main :is(button, h1, .figures p, .verdict)")) {
      if (!part.checkVisibility()) continue;
      const { left, right, top, bottom } = part.getBoundingClientRect();
      const name = part.ariaLabel ?? part.textContent;
      const room = Math.min(left, top, innerWidth - right, innerHeight - bottom);
      if (room < edge - 0.5) found.push(`${name} is out of view`);
      if (part.scrollHeight > part.clientHeight + 4) found.push(`${name} is cut off`);
      const onTop = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
      if (!part.closest("[inert]") && !part.contains(onTop)) found.push(`${name} is covered`);
    }
    return found;
  }, inset);
  assert.deepEqual(faults, [], where);
  await assertFits(page, where);
}

const openPhone = (t, size, files) =>
  openPage(t, { ...size, touch: true, reducedMotion: "reduce", files });

for (const size of PHONES) {
  test(`${size.width}×${size.height}: five controls and no scrolling, in each phase and text size`, async (t) => {
    const tileSizes = [];
    for (const textSize of [100, 200]) {
      const files = savedRound("hard", HARD, { settings: { textSize }, helpExplained: true });
      const { page, violations } = await openPhone(t, size, files);
      async function check(phase, own) {
        const where = `${phase} at ${textSize}%`;
        await button(page, own[0]).waitFor();
        const shown = (await controls(page)).filter((name) => name !== "Read aloud");
        assert.deepEqual(shown, ["Home", "Menu", ...own], where);
        await assertStill(page, where);
        assert.deepEqual(await violations(), [], where);
      }
      await check("playing", ["Undo", "Plan", "Help"]);
      await assertBoardInView(page, 44, "playing");
      tileSizes.push((await tile(page, 1, 1).boundingBox()).width);

      await button(page, "Plan").tap();
      await check("planning", ["Clear plan", "Plan", "Play plan"]);
      await button(page, "Plan").tap();
      await chooseFrom(page, "Menu", "Pause");
      await check("paused", ["Resume", "Undo", "Plan", "Help"]);
      await button(page, "Resume").tap();

      await chooseFrom(page, "Help", "Coach");
      await untilText(page, "This round is now assisted.");
      await check("a long message", ["Undo", "Plan", "Help"]);
      await button(page, "Read aloud").tap();
      await assertStill(page, "the read-aloud buttons");
      await assertBoardInView(page, 44, "the read-aloud buttons");
      await button(page, "Read aloud").tap();

      await clearBoard(page);
      await check("cleared", ["Next board", "Review"]);
      await button(page, "Next board").tap();
      await untilText(page, "Board 2 of 2");
      await clearBoard(page);
      await check("finished", ["New round", "Details", "Review"]);
    }
    assert.equal(tileSizes[0], tileSizes[1], "the tiles keep their size");
  });
}

test("a level's result, the day's and a notice all fit the smallest phone at 200%", async (t) => {
  const settings = { textSize: 200 };
  const helped = ({ "save.json": save }) => {
    save.rounds[0].assisted = true;
    return { "save.json": save };
  };
  for (const files of [
    helped(savedRound({ level: 1 }, ["010/111/010"], { settings })),
    helped(savedRound({ daily: "2026-01-01" }, [HARD[0]], { settings })),
  ]) {
    for (const size of PHONES.slice(0, 2)) {
      const { page } = await openPhone(t, size, files);
      await clearBoard(page);
      await assertStill(page, "a result");
    }
  }
  const newer = { ...savedRound("hard", HARD, { settings }), "results.json": { version: 99 } };
  const { page } = await openPhone(t, PHONES[0], newer);
  await page.locator(".notices").waitFor();
  await assertStill(page, "a notice");
});

test("everything keeps clear of a notch and a status bar", async (t) => {
  for (const size of PHONES.slice(2)) {
    const { page } = await openPhone(t, size, savedRound("hard", HARD));
    const device = await page.context().newCDPSession(page);
    const insets = { top: 32, right: 32, bottom: 32, left: 32 };
    await device.send("Emulation.setSafeAreaInsetsOverride", { insets });
    await tile(page, 1, 1).waitFor();
    await assertStill(page, "with insets", 32);
  }
});

test("a wide window shows Reset, Pause and the difficulties as well", async (t) => {
  for (const size of [{ width: 860, height: 560 }, {}]) {
    const settings = { textSize: 200, readAloudOpen: Boolean(size.width) };
    const { page } = await openPage(t, { ...size, files: savedRound("hard", HARD, { settings }) });
    await tile(page, 1, 1).waitFor();
    const shown = await controls(page);
    for (const name of ["Reset", "Pause", "Warm-up", "Standard", "Hard"]) {
      assert.ok(shown.includes(name), name);
    }
    await assertStill(page, "wide");
  }
});

test("Menu and Help hold the rest, and give the focus back", async (t) => {
  const { page, violations } = await openPhone(t, PHONES[0], savedRound("hard", HARD));
  const menus = {
    Menu: [/^Pause/, /^Reset/, /^Share/, /^Give up/, /^New round/, /^Rules/],
    Help: [/^Hint/, /^Show solution/, /^Coach/],
  };
  for (const [name, items] of Object.entries(menus)) {
    await button(page, name).tap();
    const options = page.getByRole("dialog", { name }).locator(".options button");
    await untilFocus(options.first());
    const labels = await options.allTextContents();
    assert.equal(labels.length, items.length);
    for (const [place, item] of items.entries()) assert.match(labels[place], item);
    assert.deepEqual(await violations(), []);
    await page.keyboard.press("Escape");
    await untilFocus(button(page, name));
  }
  await tile(page, 1, 1).tap();
  await chooseFrom(page, "Menu", "Reset");
  await untilText(page, "Reset to the start.");
  await chooseFrom(page, "Menu", "Share");
  await untilText(page, /^Copied LO1-/);
  await chooseFrom(page, "Menu", "Give up");
  await button(page.getByRole("dialog", { name: "Give up this board?" }), "Give up").tap();
  await untilText(page, "You gave up board 1.");
  await untilText(page, "Board 2 of 2");
  await chooseFrom(page, "Menu", "Rules");
  await page.getByRole("heading", { name: "How to play" }).waitFor();
});

test("a new player sees two presses to make, and nothing that says nothing", async (t) => {
  const { page } = await openPage(t, { ...PHONES[0], touch: true });
  await untilFocus(tile(page, 1, 1));
  const ring = () => tile(page, 1, 1).evaluate((one) => getComputedStyle(one).outlineStyle);
  assert.deepEqual([await ring(), await page.locator(".reached").count()], ["none", 0]);
  await tile(page, 1, 1).tap();
  await untilSaid(page, "Off. 3 lit.");
  assert.equal(await page.locator(".message.has-text").count(), 0, "a press is not echoed");
  const text = await page.locator(".play-top, .figures").allInnerTexts();
  assert.match(text.join(" ").replace(/\s+/g, " "), /^Home Warm-up Menu Presses 1 Par 2$/);

  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("ArrowLeft");
  await untilFocus(tile(page, 1, 1));
  assert.equal(await ring(), "solid", "a key brings the ring back");
  await tile(page, 3, 3).tap();
  await untilText(page, "Personal best!");
});

test("a score's details and either board's review are a tap away", async (t) => {
  const { page, violations } = await openPhone(t, PHONES[0], savedRound("hard", HARD));
  await clearBoard(page);
  await button(page, "Next board").tap();
  await untilText(page, "Board 2 of 2");
  await clearBoard(page);
  await button(page, "Details").tap();
  const boards = page.getByRole("table", { name: "Presses against par" });
  assert.deepEqual(await boards.locator("td:nth-of-type(2)").allInnerTexts(), ["9", "11"]);
  assert.deepEqual(await violations(), []);
  await button(page, "Close").tap();
  await chooseFrom(page, "Review", "Review board 2");
  await page.getByRole("heading", { level: 1, name: "Review" }).waitFor();
  await button(page, "Back").tap();
  await untilFocus(button(page, "Review"));
});

test("with the clock hidden, the time is still counted and still spoken", async (t) => {
  const files = savedRound("warm-up", [{ lights: WARM_UP, ms: 60_000 }], {
    settings: { hideClock: true },
  });
  const prepare = (page) => page.clock.install();
  const { page } = await openPage(t, { files, prepare });
  await untilFocus(tile(page, 1, 1));
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 1000));
  await tile(page, 1, 1).click();
  await untilText(page, "Presses 1");
  const spokenSeconds = async () => {
    await page.keyboard.press("Alt+s");
    await page.clock.runFor(200);
    const status = await page.locator(".message").textContent();
    const [, minutes, seconds = 0] = status.match(/Time (\d+) minutes?(?: (\d+) second)?/);
    return 60 * minutes + Number(seconds);
  };
  const before = await spokenSeconds();
  await page.clock.runFor(1800);
  assert.equal(await spokenSeconds(), before + 2);
});

test("a clock that is left alone rests on whole minutes, and wakes at a touch", async (t) => {
  const files = savedRound("warm-up", [{ lights: WARM_UP, ms: 180_000 }]);
  const { page } = await openPage(t, { files, prepare: (page) => page.clock.install() });
  await untilFocus(tile(page, 1, 1));
  await untilText(page, /^Time \d:\d\d$/);
  await page.clock.fastForward(61_000);
  await untilText(page, /^Time [3-9] min$/);
  await page.mouse.move(5, 5);
  await untilText(page, /^Time [3-9]:\d\d$/);
});

test("a round given up untouched shows no score, and says that nothing is recorded", async (t) => {
  const { page } = await openPhone(t, PHONES[0], savedRound("warm-up", [WARM_UP]));
  await chooseFrom(page, "Menu", "Give up");
  await untilText(page, /^No press was made, so nothing is recorded\.$/);
  assert.equal(await page.locator(".verdict h2").innerText(), "Unfinished");
});

test("Rules gives a practice board's own, where they are not the classic ones", async (t) => {
  const files = savedRound("practice", ["LO1-CH4P-BH50-CGBD-2"]);
  const { page } = await openPhone(t, PHONES[0], files);
  await chooseFrom(page, "Menu", "Rules");
  await page.getByRole("dialog", { name: "Rules" }).getByText("After 3 comes 0").waitFor();
});
