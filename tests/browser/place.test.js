/** The app opens where it was left. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { openPage } from "../support/browser.js";
import { HARD, savedRound } from "../support/games.js";
import { button, clearBoard, tile, untilFocus, untilText } from "../support/measure.js";
import { goHome, openScreen, startMode, title, untilHome } from "../support/navigate.js";
import { until } from "../support/until.js";

const stopsOf = (...stops) =>
  stops.map((stop) => [stop].flat()).map(([screen, argument = null]) => ({ screen, argument }));
const leftAt = (...stops) => savedRound("hard", HARD, { place: stopsOf(...stops) });
const keptPlace = async (invoke) =>
  (await invoke("act", { request: { area: "place", action: { type: "show" } } })).view;
const fetched = (page) =>
  page.evaluate(() =>
    performance
      .getEntriesByType("resource")
      .map(({ name }) => name)
      .join(" "),
  );

/** Launches again, once the game has heard where the page is. */
async function relaunch({ page, invoke }, ...stops) {
  const wanted = JSON.stringify(stopsOf(...stops));
  await until(async () => JSON.stringify(await keptPlace(invoke)) === wanted, wanted);
  await page.reload();
}

test("a first launch opens on the board, over a Home that is not yet fetched", async (t) => {
  const { page, invoke } = await openPage(t);
  await untilFocus(tile(page, 1, 1));
  assert.doesNotMatch(await fetched(page), /home\.|tabs\./);
  assert.deepEqual(await keptPlace(invoke), []);
  await page.keyboard.press("Escape");
  await untilHome(page);
});

test("Home, the board and a lesson are each opened again, with the way back", async (t) => {
  const opened = await openPage(t);
  const { page } = opened;
  await goHome(page);
  await relaunch(opened, "home");
  await untilFocus(title(page, "Lights Out"));

  await startMode(page, "Hard");
  await relaunch(opened, "home", "play");
  await untilFocus(tile(page, 1, 1));
  await tile(page, 5, 5).waitFor();

  await openScreen(page, "Learn");
  await button(page, "Chase the lights").click();
  await relaunch(opened, "home", "learn", ["lesson", 3]);
  await title(page, "Chase the lights").waitFor();
  assert.doesNotMatch(await fetched(page), /screens\/(home|learn)\.js/);
  await button(page, "Back").click();
  await untilText(page, "0 of 9 lessons finished");
  await page.keyboard.press("Escape");
  await untilHome(page);
});

test("a review is opened again, over the board that it is of", async (t) => {
  // A launch puts a finished round away, so this one has another board to come.
  const opened = await openPage(t, { files: savedRound("hard", HARD) });
  const { page } = opened;
  await clearBoard(page);
  await button(page, "Review").click();
  await relaunch(opened, "home", "play", ["review", 0]);
  await title(page, "Review").waitFor();
  await button(page, "Back").click();
  await button(page, "Review").waitFor();
});

test("a review whose board is not over gives way to the play screen", async (t) => {
  const { page } = await openPage(t, { files: leftAt("home", "play", ["review", 0]) });
  await untilFocus(tile(page, 1, 1));
  assert.equal(await page.evaluate(() => history.state), 1);
});

for (const [stops, heading, depth] of [
  [["home", "learn", ["lesson", 99]], "Learn", 1],
  [["home", "learn", "lesson"], "Learn", 1],
  [["home", "me", "trophies"], "Me", 1],
  [["home", "shop", "settings", "settings"], "Settings", 1],
  [["constructor"], "Lights Out", 0],
]) {
  test(`a place of ${stops.join(", ")} opens on ${heading}`, async (t) => {
    const { page } = await openPage(t, { files: leftAt(...stops) });
    await untilFocus(title(page, heading));
    assert.equal(await page.evaluate(() => history.state), depth);
  });
}

test("if Home cannot be loaded, the board opens and stays in play", async (t) => {
  const { page, problems, close } = await openPage(null, {
    files: leftAt("home"),
    prepare: (page) => page.route("**/home.css", (route) => route.abort(), { times: 2 }),
  });
  t.after(() => {
    problems.splice(0, Infinity, ...problems.filter((problem) => !/home\.css/.test(problem)));
    return close();
  });
  await untilFocus(tile(page, 1, 1));
  await page.keyboard.press("Escape");
  await untilText(page, "That could not be loaded.");
  await tile(page, 1, 1).click();
  await untilText(page, "Presses 1");
  await page.keyboard.press("Escape");
  await untilHome(page);
});
