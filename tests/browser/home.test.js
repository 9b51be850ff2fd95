/** Home and the tabs. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { openPage } from "../support/browser.js";
import { HARD, savedHistory, savedRound, WARM_UP } from "../support/games.js";
import { LESSONS } from "../support/lessons.js";
import { assertFits, button, clearBoard, tile, untilFocus, untilText } from "../support/measure.js";
import {
  goHome,
  openScreen,
  startMode,
  title,
  untilHome,
  untilPlaying,
} from "../support/navigate.js";

const BEGUN = savedRound("hard", [{ lights: HARD[0], log: [0, 7] }, HARD[1]]);

const depth = (page) => page.evaluate(() => history.state);
const tabs = (page) => page.getByRole("navigation", { name: "Sections" });
const described = (page, name, description) =>
  page.getByRole("button", { name, exact: true }).filter({ hasText: description }).waitFor();

test("Continue shows the round and goes back to it, and the play screen has no tabs", async (t) => {
  const { page } = await openPage(t, { files: { ...BEGUN, ...savedHistory(1) } });
  await button(page, "Home").click();
  await described(page, "Continue", /Hard, board 1 of 2\.\s2 presses so far\./);
  await described(page, "Hard", "Under way");
  await described(page, "Warm-up", "Best 100");
  await described(page, "Standard", "4 by 4");
  assert.equal(await button(page, "Continue").locator(".cell").count(), 25);
  await button(page, "Continue").click();
  await untilPlaying(page, 9);
  await untilText(page, "Presses 2");
  assert.equal(await tabs(page).count(), 0);
});

test("Continue gives no paused board away, and goes once the round is over", async (t) => {
  const { page } = await openPage(t, { files: savedRound("warm-up", [WARM_UP]) });
  await untilFocus(tile(page, 1, 1));
  await page.keyboard.press("Alt+p");
  await button(page, "Resume").waitFor();
  await goHome(page);
  await described(page, "Continue", "Paused.");
  assert.equal(await button(page, "Continue").locator(".cell").count(), 0);
  await button(page, "Continue").click();
  await button(page, "Resume").click();
  await clearBoard(page);
  await page.keyboard.press("Escape");
  await untilFocus(title(page, "Lights Out"));
  assert.equal(await button(page, "Continue").count(), 0);
});

test("every kind of round starts in one tap, directly over Home", async (t) => {
  const { page, invoke } = await openPage(t);
  for (const [name, kind] of Object.entries({
    Hard: /^"hard"$/,
    Standard: /^"standard"$/,
    "Warm-up": /^"warm-up"$/,
    "Today’s board": /^{"daily":/,
    "Free play": /^"free-play"$/,
    "Level 1": /^{"level":1}$/,
  })) {
    await startMode(page, name);
    const { view } = await invoke("act", { request: { area: "play", action: { type: "tick" } } });
    assert.match(JSON.stringify(view.kind), kind);
    assert.equal(await depth(page), 1);
  }
  await clearBoard(page);
  await startMode(page, "Level 2");
});

test("play that starts from a deeper screen leaves only Home beneath it", async (t) => {
  const { page } = await openPage(t);
  await openScreen(page, "Scores");
  await button(page, "Play Warm-up").click();
  await untilFocus(tile(page, 1, 1));
  assert.equal(await depth(page), 1);
  await page.keyboard.press("Escape");
  await untilHome(page);
});

test("tabs say which is current, and pile up no history", async (t) => {
  const { page } = await openPage(t);
  await goHome(page);
  for (const name of ["Learn", "Solve", "Me", "Me", "Play", "Solve"]) {
    await button(tabs(page), name).click();
    await untilFocus(title(page, name === "Play" ? "Lights Out" : name));
    assert.deepEqual(await page.locator("[aria-current=page]").allInnerTexts(), [name]);
    assert.equal(await depth(page), name === "Play" ? 0 : 1);
  }
  await page.evaluate(() => history.back());
  await untilHome(page);
});

test("every screen is within two taps of Home", async (t) => {
  const { page } = await openPage(t, { width: 390, height: 844, touch: true });
  const found = new Set();
  const buttons = page.locator("main button:visible");
  const onShow = page.locator("main > *");

  /** Taps a button, and notes the heading of what opens. */
  async function follow(index) {
    const before = await onShow.elementHandle();
    await buttons.nth(index).tap();
    await page.waitForFunction(
      (screen) => !screen.isConnected || document.querySelector("dialog[open]"),
      before,
    );
    found.add(await page.locator("main h1, dialog h2").last().textContent());
  }
  const others = (selector) =>
    buttons.evaluateAll(
      (all, skipped) => all.flatMap((one, at) => (one.matches(skipped) ? [] : [at])),
      selector,
    );

  await goHome(page);
  for (const first of await others("[aria-current]")) {
    await follow(first);
    const isTab = (await tabs(page).count()) > 0;
    for (const second of isTab ? await others("nav *") : []) {
      await follow(second);
      await page.evaluate(() => history.back());
      await page.getByRole("dialog").waitFor({ state: "detached" });
      await tabs(page).waitFor();
    }
    await goHome(page);
  }
  const wanted = [
    ...["Daily", "Levels", "Free play rules", "Learn", "How to play", "Solve", "Solver"],
    ...["Patterns", "Me", "Scores", "Settings", "Accessibility", "Keys", "Privacy"],
    ...LESSONS.map((lesson) => lesson.title),
  ];
  assert.deepEqual(
    wanted.filter((name) => !found.has(name)),
    [],
  );
});

for (const [width, height, insets] of [
  [320, 560, {}],
  [390, 844, { top: 47, bottom: 34 }],
  [844, 390, { left: 47, right: 47, bottom: 21 }],
  [1280, 800, {}],
]) {
  test(`Home fits ${width}×${height} without scrolling, clear of any insets`, async (t) => {
    const { page } = await openPage(t, { width, height, touch: width < 1000, files: BEGUN });
    const device = await page.context().newCDPSession(page);
    await device.send("Emulation.setSafeAreaInsetsOverride", { insets });
    await goHome(page);
    await assertFits(page, "Home");
    assert.equal(await page.evaluate(() => document.documentElement.scrollHeight), height);
    const outside = await page.locator("main :is(h1, button)").evaluateAll(
      (all, { top = 0, right = 0, bottom = 0, left = 0 }) =>
        all.flatMap((one) => {
          const box = one.getBoundingClientRect();
          const isAcross = box.left >= left && box.right <= innerWidth - right;
          const isDown = box.top >= top && box.bottom <= innerHeight - bottom;
          return isAcross && isDown ? [] : one.textContent;
        }),
      insets,
    );
    assert.deepEqual(outside, []);
  });
}
