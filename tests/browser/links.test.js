/** Opening a board from a link, and sharing one as a link. */

import assert from "node:assert/strict";
import { test } from "node:test";
import jsQR from "jsqr";
import { openPage } from "../support/browser.js";
import { HARD, HARD_CODE, savedRound, WARM_UP, WARM_UP_CODE } from "../support/games.js";
import { assertFits, button, chooseFrom, tile, untilFocus, untilSaid } from "../support/measure.js";
import { openScreen, untilHome, untilPlaying, untilPractising } from "../support/navigate.js";
import { builtSite, serveSite } from "../support/site.js";
import { copied } from "../support/transfer.js";

const PHONE = { width: 320, height: 560, touch: true };
const ADDRESS = "https://example.org/lights-out/";

const follow = (page, code) => page.goto(`${page.url()}#${code}`);

test("a link opens its board, whatever screen was left open, and only once", async (t) => {
  const files = savedRound("hard", HARD, { place: [{ screen: "home", argument: null }] });
  const { page, url } = await openPage(t, { files, link: `#${WARM_UP_CODE.toLowerCase()}` });
  await untilPractising(page, WARM_UP, 3);
  await untilFocus(tile(page, 1, 1));
  assert.equal(page.url(), url);
  await page.keyboard.press("Space");
  await untilPractising(page, "001/001/110", 3);
  await page.reload();
  await untilPractising(page, "001/001/110", 3);
  await page.goBack();
  await untilHome(page);
});

test("a link asks before it drops presses, at launch and in an open tab", async (t) => {
  const files = savedRound("practice", [{ lights: WARM_UP, log: [0] }]);
  const { page } = await openPage(t, { files, link: `#${HARD_CODE}` });
  const dialog = page.getByRole("dialog", { name: "Practise another board?" });
  await button(dialog, "Cancel").click();
  await untilPractising(page, "001/001/110", 3);

  await openScreen(page, "Settings");
  await follow(page, HARD_CODE);
  await button(dialog, "Open this board").click();
  await untilPractising(page, HARD[0], 9);
  await button(page, "Home").click();
  await untilHome(page);
});

test("a bad code is told apart, and the game goes on", async (t) => {
  const files = savedRound("warm-up", [WARM_UP]);
  const { page, violations } = await openPage(t, { ...PHONE, files, link: "#rules" });
  const dialog = page.getByRole("dialog", { name: "That link does not open" });
  for (const [next, cause] of [
    [WARM_UP_CODE.slice(0, -1), "does not end in a share code"],
    ["LO9-ABCD", "mistyped or incomplete"],
    ["LO1-%3Cb%3E", "begins with LO9"],
    ["LO1-WJJK-2", "has “<” in it"],
    ["", "at its goal already"],
  ]) {
    await dialog.getByText(cause).waitFor();
    assert.deepEqual(await violations(), []);
    await button(dialog, "Close").tap();
    await dialog.waitFor({ state: "detached" });
    await untilPlaying(page, 3);
    if (next) await follow(page, next);
  }
});

/** What a camera would read from the screen. */
async function scan(page) {
  const png = [...(await page.screenshot())];
  const { data, width, height } = await page.evaluate(async (bytes) => {
    const picture = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
    const { width, height } = picture;
    const canvas = new OffscreenCanvas(width, height).getContext("2d");
    canvas.drawImage(picture, 0, 0);
    return { data: new Uint8Array(canvas.getImageData(0, 0, width, height).data), width, height };
  }, png);
  return jsQR(data, width, height, { inversionAttempts: "dontInvert" })?.data;
}

for (const [look, options] of Object.entries({
  "the dark theme": { colorScheme: "dark" },
  "forced colours": { colorScheme: "dark", forcedColors: "active" },
})) {
  test(`with an address, Share gives a link and a QR code that scans in ${look}`, async (t) => {
    const site = await serveSite(builtSite(ADDRESS));
    const files = savedRound("hard", HARD);
    const calm = { ...PHONE, reducedMotion: "reduce" };
    const { page, violations } = await openPage(t, { ...calm, ...options, site, files });
    await chooseFrom(page, "Menu", "Share");
    await button(page, "Copy link").tap();
    await untilSaid(page, "Link copied.");
    assert.equal(await copied(page), `${ADDRESS}#${HARD_CODE}`);
    assert.equal(await scan(page), `${ADDRESS}#${HARD_CODE}`);
    await assertFits(page, "Share");
    assert.deepEqual(await violations(), []);
  });
}

test("with no address, Share copies the bare code", async (t) => {
  const { page } = await openPage(t, { files: savedRound("hard", HARD) });
  await chooseFrom(page, "Menu", "Share");
  await untilSaid(page, `Copied ${HARD_CODE}.`);
  assert.equal(await copied(page), HARD_CODE);
});

test("a link closes a question that was about another board", async (t) => {
  const { page } = await openPage(t, {
    files: savedRound("hard", [{ lights: HARD[0], log: [0] }, HARD[1]]),
  });
  await chooseFrom(page, "Menu", "Give up");
  await page.getByRole("dialog", { name: "Give up this board?" }).waitFor();
  await follow(page, WARM_UP_CODE);
  await untilPractising(page, WARM_UP, 3);
  assert.equal(await page.getByRole("dialog").count(), 0);
});
