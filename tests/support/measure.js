/** Measuring and playing the page in Chromium. Each function takes a Playwright page. */

import assert from "node:assert/strict";
import { boardOf, shortestSolution } from "./tiles.js";

/** @param {string | RegExp} name */
export const button = (page, name) => page.getByRole("button", { name, exact: true });

export const tile = (page, row, column) =>
  button(page, new RegExp(`^Row ${row}, column ${column},`));

export const tileNames = (page) =>
  page.locator(".tile").evaluateAll((tiles) => tiles.map((one) => one.ariaLabel));

export const untilText = (page, text) =>
  page.getByText(text).filter({ visible: true }).first().waitFor();

export const untilFocus = (locator) => locator.and(locator.page().locator(":focus")).waitFor();

/** Waits until a screen reader has been told this, whether or not it is on show. */
export const untilSaid = (page, text) =>
  page.locator(".message").filter({ hasText: text }).waitFor({ state: "attached" });

/** Chooses from the play screen's Menu or Help. */
export async function chooseFrom(page, menu, name) {
  await button(page, menu).click();
  const dialog = page.getByRole("dialog", { name: menu, exact: true });
  await button(dialog, name).click();
  await dialog.waitFor({ state: "detached" });
}

/** Clears the board in the fewest presses, and waits until what follows takes input. */
export async function clearBoard(page) {
  await tile(page, 1, 1).waitFor();
  for (const [row, column] of shortestSolution(boardOf(await tileNames(page)))) {
    await tile(page, row, column).click();
  }
  await page.locator(".result:not(.arriving)").waitFor();
}

/** Any sideways scrolling, control under 44 px, or text cut off by its box. */
export function misfits(page) {
  return page.evaluate(() => {
    const found = [];
    const root = document.documentElement;
    if (root.scrollWidth > root.clientWidth) found.push(`the page is ${root.scrollWidth} px wide`);
    const scope = document.querySelector("dialog[open]") ?? document;
    if (scope.scrollWidth > scope.clientWidth) found.push("the dialog scrolls sideways");
    for (const control of scope.querySelectorAll("button:not(.tile), input, select, summary")) {
      if (!control.checkVisibility()) continue;
      const { width, height, left, right } = control.getBoundingClientRect();
      const name = control.ariaLabel ?? control.textContent;
      if (Math.min(width, height) < 43.99) found.push(`${name} is ${width}×${height}`);
      if (left < 0 || right > root.clientWidth + 0.5) found.push(`${name} is off the side`);
      if (control.scrollWidth > control.clientWidth + 1) found.push(`${name} overflows`);
    }
    return found;
  });
}

export const assertFits = async (page, where) => assert.deepEqual(await misfits(page), [], where);

/** Fails unless every tile on show is on screen, unscrolled and uncovered, and at least `least` px. */
export async function assertBoardInView(page, least, where) {
  const faults = await page.evaluate((size) => {
    scrollTo(0, 0);
    return [...document.querySelectorAll(".tile:not([hidden])")].flatMap((one) => {
      const { width, height, left, right, top, bottom } = one.getBoundingClientRect();
      const inView = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
      const onTop = one.contains(document.elementFromPoint(left + width / 2, top + height / 2));
      if (Math.min(width, height) < size - 0.01) return `${one.ariaLabel} is ${width}×${height}`;
      return inView && onTop ? [] : `${one.ariaLabel} is out of view`;
    });
  }, least);
  assert.deepEqual(faults, [], where);
}

/** Asserts that a control is whole on screen without scrolling. */
export async function assertAboveFold(control) {
  await control.waitFor();
  const below = await control.evaluate(
    (element) => element.getBoundingClientRect().bottom + scrollY - innerHeight,
  );
  assert.ok(below <= 0, `${control} ends ${below} px below the fold`);
}
