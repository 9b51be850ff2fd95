/** One short visit in each of the other two engines. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { openFirefox, openWebKit } from "../support/engines.js";
import { HARD_CODE } from "../support/games.js";
import { serveSite } from "../support/site.js";
import { boardOf, keysToPress, shortestSolution } from "../support/tiles.js";
import { until } from "../support/until.js";

for (const [name, openBrowser] of Object.entries({ Firefox: openFirefox, WebKit: openWebKit })) {
  test(`${name} opens a link, saves, and plays on offline`, async (t) => {
    const site = await serveSite();
    t.after(site.close);
    const browser = await openBrowser(t);
    const text = () => browser.evaluate(() => document.body.innerText);
    const untilText = (pattern) => until(async () => pattern.test(await text()), pattern, text);
    const untilTile = () =>
      until(() => browser.evaluate(() => document.activeElement.matches(".tile")), "a tile", text);
    const names = () =>
      browser.evaluate(() => [...document.querySelectorAll(".tile")].map((tile) => tile.ariaLabel));
    const choose = (label) =>
      until(
        () =>
          browser.evaluate((wanted) => {
            const buttons = [...document.querySelectorAll("button")];
            buttons.find((one) => one.innerText.trim().startsWith(wanted)).click();
            return true;
          }, label),
        label,
        text,
      );

    await browser.open(`${site.url}#${HARD_CODE}`);
    await untilTile();
    const [first, ...rest] = shortestSolution(boardOf(await names()));
    await browser.keys(...keysToPress([first]));
    await untilText(/Presses\s*1\s/);
    const left = await names();

    await until(() => browser.evaluate(() => !!navigator.serviceWorker.controller));
    site.close();
    await browser.open(`${site.url}?again`);
    await untilTile();
    assert.deepEqual(await names(), left);
    await browser.keys(...keysToPress(rest));
    await untilText(/At par/);
    assert.doesNotMatch(await text(), /Not saving/);

    await browser.keys("Escape");
    await choose("Solve");
    await choose("Patterns");
    await untilText(/5,320/);
  });
}
