/** Getting about the page in Chromium as a player does. Each function takes a Playwright page. */

import assert from "node:assert/strict";
import { button, tile, tileNames } from "./measure.js";
import { boardOf } from "./tiles.js";

/** The buttons that lead from Home to each screen, by the screen's heading. */
const ROUTES = {
  Accessibility: ["Me", "Accessibility"],
  Daily: ["Other days"],
  "Free play rules": ["Free play rules"],
  "How to play": ["Learn", "How to play"],
  Learn: ["Learn"],
  Levels: ["All levels"],
  Me: ["Me"],
  Patterns: ["Solve", "Patterns"],
  Privacy: ["Me", "Privacy"],
  Scores: ["Me", "Scores"],
  Settings: ["Me", "Settings"],
  Solve: ["Solve"],
  Solver: ["Solve", "Solver"],
};

export const title = (page, name) => page.getByRole("heading", { level: 1, name, exact: true });

export const untilHome = (page) => button(page, "All levels").waitFor();

/** Waits for the play screen, with this par if one is given. */
export async function untilPlaying(page, par = "\\d+") {
  await page
    .getByText(new RegExp(`^Par\\s*${par}$`))
    .first()
    .waitFor();
  await tile(page, 1, 1).waitFor();
}

/** Waits for the play screen, and asserts that it shows these lights as practice. */
export async function untilPractising(page, lights, par) {
  await untilPlaying(page, par);
  await page.getByText("Practice").first().waitFor({ state: "attached" });
  const rows = boardOf(await tileNames(page)).map((row) => row.map(Number).join(""));
  assert.equal(rows.join("/"), lights);
}

/** By touch on a phone, and otherwise by mouse. */
async function choose(page, name) {
  const canTouch = await page.evaluate(() => navigator.maxTouchPoints > 0);
  await (canTouch ? button(page, name).tap() : button(page, name).click());
}

/** From any screen, with no dialog over it. */
export async function goHome(page) {
  await page.locator("main h1").waitFor({ state: "attached" });
  await page.evaluate(() => history.state > 0 && history.go(-history.state));
  await untilHome(page);
}

/** @param {keyof typeof ROUTES} name */
export async function openScreen(page, name) {
  await goHome(page);
  for (const step of ROUTES[name]) await choose(page, step);
  await title(page, name).waitFor();
}

/** @param {string} name a button on Home that starts play, such as "Hard" or "Continue" */
export async function startMode(page, name) {
  await goHome(page);
  await choose(page, name);
  await tile(page, 1, 1).waitFor();
}
