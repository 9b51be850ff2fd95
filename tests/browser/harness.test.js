import assert from "node:assert/strict";
import { test } from "node:test";
import { openPage } from "../support/browser.js";

const FIRST_TILE = { name: /^Row 1, column 1, (on|off)$/ };

test("the page opens on a phone with focus on its first tile", async (t) => {
  const { page, violations } = await openPage(t, { width: 390, height: 844, touch: true });
  await page.getByRole("button", FIRST_TILE).and(page.locator(":focus")).waitFor();
  assert.ok(await page.evaluate(() => matchMedia("(pointer: coarse)").matches));
  assert.deepEqual(await violations(), []);
});

test("a page error, a breach of the policy and an unnamed button are all noticed", async () => {
  const { page, violations, close } = await openPage(null);
  let found;
  try {
    await page.getByRole("button", FIRST_TILE).waitFor();
    await page.evaluate(() => {
      const button = document.body.appendChild(document.createElement("button"));
      button.setAttribute("style", "color: red");
      reportError(new Error("planted"));
    });
    found = await violations();
  } finally {
    await assert.rejects(close, /(?=.*planted)(?=.*Content Security Policy)/s);
  }
  assert.match(found.join("\n"), /^button-name/m);
});
