/** The Patterns screen: its layout, its gestures and its film. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { openPage } from "../support/browser.js";
import { savedRound, WARM_UP } from "../support/games.js";
import { assertAboveFold, assertFits, button, untilFocus, untilText } from "../support/measure.js";
import { openScreen } from "../support/navigate.js";
import { downloaded } from "../support/transfer.js";
import { until } from "../support/until.js";

const PHONE = { width: 320, height: 560, touch: true };

async function openPatterns(t, { settings = {}, ...options } = {}) {
  const files = savedRound("warm-up", [WARM_UP], { settings });
  const opened = await openPage(t, { files, ...options });
  const { page } = opened;
  await openScreen(page, "Patterns");
  const picture = page.getByRole("img", { name: "Picture of the presses" });
  await untilFocus(picture);
  return { ...opened, picture, field: page.getByRole("textbox", { name: "Size" }) };
}

const untilPlace = (page, rows, columns) => untilText(page, `Rows ${rows} Columns ${columns}`);

for (const [name, options] of Object.entries({
  light: {},
  "dark at 200% text": { settings: { theme: "dark", textSize: 200 } },
  "high contrast on its side": { settings: { theme: "high-contrast" }, width: 560, height: 320 },
  "forced colours": { forcedColors: "active" },
})) {
  test(`it fits a small phone and passes the audit, in ${name}`, async (t) => {
    const { page, violations } = await openPatterns(t, { ...PHONE, ...options });
    await button(page, "Zoom in").tap();
    await button(page, "The chart as a table").tap();
    await page.getByRole("rowheader", { name: "181 to 200" }).waitFor();
    await assertFits(page, name);
    assert.deepEqual(await violations(), []);
  });
}

test("fingers pinch and drag the picture, and buttons do the same", async (t) => {
  const { page, picture } = await openPatterns(t, PHONE);
  const device = await page.context().newCDPSession(page);
  const { x, y, width } = await picture.boundingBox();
  const touch = (type, ...shares) =>
    device.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: shares.map((share, id) => ({ id, x: x + share * width, y: y + width / 2 })),
    });
  await touch("touchStart", 0.4, 0.6);
  await touch("touchMove", 0.2, 0.8);
  await touch("touchEnd");
  await untilPlace(page, "34–67", "34–67");
  assert.equal(await page.evaluate(() => visualViewport.scale), 1);

  await touch("touchStart", 0.7);
  await touch("touchMove", 0.4);
  await touch("touchEnd");
  await untilPlace(page, "34–67", "44–77");

  await button(page, "Show it all").tap();
  await button(page, "Zoom in").tap();
  await untilPlace(page, "26–75", "26–75");
  await button(page, "Look up").tap();
  await untilPlace(page, "13–63", "26–75");
});

test("the wheel zooms on the pointer, and keys act only on the picture", async (t) => {
  const { page, picture, field } = await openPatterns(t);
  await picture.hover({ position: { x: 1, y: 1 } });
  await page.mouse.wheel(0, -240);
  await untilPlace(page, "1–51", "1–51");
  for (const key of ["0", "+", "+", "-", "ArrowRight", "ArrowRight"]) await picture.press(key);
  await untilPlace(page, "26–75", "51–100");

  await button(page, "Look left").press("0");
  await untilFocus(picture);
  await field.fill("3");
  await field.press("0");
  await untilText(page, "30 by 30: 376 presses");
});

test("a size that cannot be drawn is refused with the limit", async (t) => {
  const { page, field } = await openPatterns(t);
  for (const [text, cause] of [
    ["4001", /^That is too large. Type one whole number from 1 to 4,000/],
    ["0", /^That is too small/],
    ["5x7", /^Type one whole number/],
  ]) {
    await field.fill(text);
    await field.press("Enter");
    await untilText(page, cause);
  }
  await button(page, "Next size").click();
  await untilText(page, "101 by 101");
  assert.equal(await field.getAttribute("aria-invalid"), null);
});

test("the picture is captioned with its own size, whatever the field holds", async (t) => {
  const { page, field } = await openPatterns(t, PHONE);
  const caption = (name) =>
    page.getByRole("toolbar", { name: "Zoom and pan" }).getByText(name, { exact: true });
  await field.fill("4,");
  await assertAboveFold(caption("100 by 100"));
  await field.fill("70");
  await caption("70 by 70").waitFor();
  await field.fill("9000");
  await untilText(page, "The picture is still of 70 by 70.");
  await button(page, "Zoom in").tap();
  await assertAboveFold(caption("70 by 70"));
});

/** Notes each picture's time, each message and each request, and can hold back the searches. */
async function watchPage() {
  Object.assign(window, { times: [], said: [], requests: [], held: undefined });
  // Not an observer, which on a busy machine could hear of it well after the page's pause began.
  const figure = document.querySelector(".pattern-figures dd");
  figure.replaceChildren = (...children) => {
    window.times.push(performance.now());
    Element.prototype.replaceChildren.apply(figure, children);
  };
  const live = document.querySelector("[aria-live]");
  new MutationObserver(() => window.said.push(live.textContent.trim())).observe(live, {
    childList: true,
  });
  const { shell } = await import("./app/shell.js");
  const send = shell.invoke;
  shell.invoke = async (command, args) => {
    const request = args?.request;
    if (command === "pattern") window.requests.push(request);
    const reply = await send(command, args);
    if (request?.type === "shorten") await window.held?.promise;
    return reply;
  };
}

test("a first picture does not wait for its proof, and a late proof is dropped", async (t) => {
  const { page, field } = await openPatterns(t);
  await page.evaluate(watchPage);
  await page.evaluate("void (window.held = Promise.withResolvers())");
  await field.fill("30");
  await untilText(page, "Searching…");
  await button(page, "400 by 400").click();
  await untilText(page, "400 by 400: 80,744 presses");
  await page.evaluate("window.held.resolve()");
  // A size with one solution, which is never drawn twice.
  await button(page, "100 by 100").click();
  await untilText(page, "100 by 100: 5,320 presses");
  assert.equal(await page.evaluate("window.times.length"), 3);
});

test("the film is silent, never flashes, and stops when it is out of sight", async (t) => {
  const { page, field } = await openPatterns(t);
  const film = button(page, "Play as a film");
  const untilPictures = (count) => page.waitForFunction((n) => window.times.length >= n, count);
  await page.evaluate(watchPage);
  assert.equal(await film.getAttribute("aria-pressed"), "false");

  await film.click();
  await untilPictures(4);
  assert.deepEqual(await page.evaluate("window.said"), ["Playing through the sizes."]);
  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
    delete document.hidden;
    document.dispatchEvent(new Event("visibilitychange"));
  });
  const size = Number(await field.inputValue());
  await untilText(page, `Stopped. ${size} by ${size}`);

  // Nor can quick fingers make it flash.
  for (let press = 0; press < 30; press++) await page.keyboard.press("Alt+.");
  await untilText(page, `${size + 30} by ${size + 30}`);
  const times = await page.evaluate("window.times");
  for (let at = 1; at < times.length; at++) assert.ok(times[at] - times[at - 1] > 1000 / 3);

  await film.click();
  await untilPictures(times.length + 1);
  await button(page, "Back").click();
  await button(page, "Patterns").click();
  await film.and(page.locator("[aria-pressed=false]")).waitFor();
  await page.waitForFunction(() => window.requests.at(-1).type === "stop");
});

test("a search runs beside the game, and ends when another size is chosen", async (t) => {
  const { page, field } = await openPatterns(t);
  const labourers = () => page.workers().filter((one) => /labourer/.test(one.url())).length;
  await until(() => labourers() === 1);
  // From here on a new worker never answers, as if its search had no end.
  await page.route("**/labourer.js", (route) =>
    route.fulfill({ contentType: "text/javascript", body: "setInterval(() => {}, 1000);" }),
  );
  await field.fill("30");
  await untilText(page, "Searching…");
  await until(() => labourers() === 2);
  await button(page, "100 by 100").click();
  await untilText(page, "100 by 100: 5,320 presses");
  await until(() => labourers() === 1);
});

test("the picture is saved as a PNG", async (t) => {
  const { page } = await openPatterns(t);
  const { name, bytes } = await downloaded(page, () => button(page, "Save as PNG").click());
  assert.deepEqual([name, String(bytes.subarray(1, 4))], ["lights-out-100x100.png", "PNG"]);
});
