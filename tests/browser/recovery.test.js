/** What the page does when one of its files, or a command to the game, fails. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { openPage } from "../support/browser.js";
import { HARD, savedRound } from "../support/games.js";
import { button, chooseFrom, tile, untilFocus, untilText } from "../support/measure.js";
import { goHome, openScreen, startMode } from "../support/navigate.js";
import { changeShell } from "../support/shell.js";
import { until } from "../support/until.js";

const NOT_LOADED = "That could not be loaded. Try again, or restart Lights Out.";

const heading = (page, name) => page.getByRole("heading", { name, exact: true });

/**
 * Opens a Hard round. A command whose JSON holds the text given to `fail` is lost on its way to
 * the game, so many times. The page may report only problems that match `expected`.
 */
async function openRound(t, expected, prepare) {
  const { page, problems, invoke, close } = await openPage(null, {
    files: savedRound("hard", HARD),
    async prepare(page) {
      await changeShell(page, loseCommands);
      await prepare?.(page);
    },
  });
  t.after(() => {
    const unexpected = problems.filter((problem) => !expected?.test(problem));
    problems.splice(0, Infinity, ...unexpected);
    return close();
  });
  await tile(page, 1, 1).waitFor();
  const tick = { request: { area: "play", action: { type: "tick" } } };
  return {
    page,
    fail: (text, times = 1) => page.evaluate((loss) => (window.loss = loss), { text, times }),
    untilFailed: () => until(() => page.evaluate(() => window.loss.times === 0)),
    untilClock: (running) =>
      until(async () => (await invoke("act", tick)).view.running === running),
  };
}

/** Runs in the page. */
function loseCommands(shell) {
  const { invoke } = shell;
  shell.invoke = (command, args) => {
    const { loss } = window;
    if (!(loss?.times > 0 && JSON.stringify([command, args]).includes(loss.text))) {
      return invoke(command, args);
    }
    loss.times -= 1;
    return Promise.reject(new Error("planted"));
  };
}

async function askForLevels(page) {
  await goHome(page);
  await button(page, "All levels").click();
}

async function assertPlaysOn(page) {
  if (await button(page, "Continue").isVisible()) await startMode(page, "Continue");
  await tile(page, 1, 1).click();
  await untilText(page, "Presses 1");
}

/** Twice, since the first may have been under way already. */
async function untilTimeMoves(page) {
  const time = () => page.locator(".figures .time").textContent();
  for (const _ of [1, 2]) {
    const before = await time();
    await until(async () => (await time()) !== before, "the time on show to move");
  }
}

test("a style sheet that fails is reported, play goes on, and the next try loads it", async (t) => {
  const { page } = await openRound(t, /progress\.css/);
  await page.route("**/progress.css", (route) => route.abort(), { times: 1 });
  await askForLevels(page);
  await untilText(page, NOT_LOADED);
  await assertPlaysOn(page);
  await askForLevels(page);
  await untilFocus(heading(page, "Levels"));
  assert.equal(await page.locator('link[href$="progress.css"]').count(), 1);
});

for (const [file, open] of [
  ["screens/levels.js", askForLevels],
  ["parts/key-list.js", (page) => page.keyboard.press("F1")],
]) {
  test(`if ${file} fails, that is reported and play goes on`, async (t) => {
    const { page } = await openRound(t, new RegExp(file));
    await page.route(`**/${file}`, (route) => route.abort());
    await open(page);
    await untilText(page, NOT_LOADED);
    await assertPlaysOn(page);
  });
}

for (const file of ["screens/levels.js", "styles/progress.css"]) {
  test(`if ${file} never comes, input does not wait for good`, async (t) => {
    const { page } = await openRound(t, /too long/, (page) => page.clock.install());
    const held = [];
    await page.route(`**/${file}`, (route) => held.push(route), { times: 1 });
    await askForLevels(page);
    await until(() => held.length > 0);
    await page.clock.fastForward(60_000);
    await untilText(page, NOT_LOADED);
    await assertPlaysOn(page);
    await held[0].continue();
    await askForLevels(page);
    await untilFocus(heading(page, "Levels"));
  });
}

test("a screen that cannot be drawn leaves the player on the board, with its clock going", async (t) => {
  const { page, fail } = await openRound(t, /planted/);
  await fail('"area":"how-to-play"');
  await chooseFrom(page, "Menu", "Rules");
  await untilText(page, /That did not work.*planted/);
  assert.equal(await page.evaluate(() => history.state), 1);
  await untilTimeMoves(page);
  await chooseFrom(page, "Menu", "Rules");
  await untilFocus(heading(page, "How to play"));
});

test("the clock goes on after a failed tick, without a word", async (t) => {
  const { page, fail, untilFailed } = await openRound(t);
  await fail('"tick"');
  await untilFailed();
  await fail('"tick"');
  await untilFailed();
  await untilTimeMoves(page);
  assert.equal(await page.locator("[aria-live]").textContent(), "");
});

test("a clock that keeps failing says so, and goes on once it can", async (t) => {
  const { page, fail } = await openRound(t);
  await fail('"area":"play"', 1000);
  await untilText(page, "The time on show may be wrong");
  await fail("", 0);
  await untilTimeMoves(page);
});

test("the clock stops and starts even if the game first misses being told", async (t) => {
  const { page, fail, untilClock } = await openRound(t, /planted/);
  await fail('"hide"');
  await button(page, "Menu").click();
  await untilClock(false);
  await fail('"show"');
  await page.keyboard.press("Escape");
  await untilFocus(button(page, "Menu"));
  await untilClock(true);
  await untilTimeMoves(page);
});

test("the board comes even if the first request for it fails", async (t) => {
  const { page } = await openRound(t, /planted/, (page) =>
    page.addInitScript(() => (window.loss = { text: '"area":"play"', times: 1 })),
  );
  await assertPlaysOn(page);
});

test("in Patterns a failed chart is asked for again, and a failed frame ends the film", async (t) => {
  const { page, fail, untilFailed } = await openRound(t, /planted/);
  await fail("pattern_shares");
  await openScreen(page, "Patterns");
  await untilFailed();
  await page.keyboard.press("Alt+.");
  await page.locator(".chart").waitFor();

  await fail('"size":103');
  await button(page, "Play as a film").click();
  await untilFailed();
  await page.getByRole("button", { name: "Play as a film", pressed: false }).waitFor();
});
