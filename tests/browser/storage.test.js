/** Saved games in a browser: other tabs, tabs that close, and storage that fails. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { openPage } from "../support/browser.js";
import { archiveOf, HARD, HARD_CODE, savedRound, WARM_UP } from "../support/games.js";
import { assertFits, button, clearBoard, tile, untilFocus, untilText } from "../support/measure.js";
import { openScreen, untilPlaying, untilPractising } from "../support/navigate.js";
import { changeWorker, gameWorker, invoke, storedFiles } from "../support/shell.js";
import { downloaded } from "../support/transfer.js";
import { until } from "../support/until.js";

const PHONE = { width: 320, height: 560, touch: true };
const files = savedRound("warm-up", [WARM_UP]);

const notice = (page, text) => page.getByRole("complementary").filter({ hasText: text });
const untilPresses = (page, count) => untilText(page, new RegExp(`^Presses\\s*${count}$`));
const storedLog = async (page) =>
  JSON.parse((await page.evaluate(storedFiles))["save.json"]).rounds[0].boards[0].log;

async function press(page, column, count) {
  await tile(page, 3, column).click();
  await untilPresses(page, count);
}

test("a second tab saves nothing until it takes over, and then the first saves nothing", async (t) => {
  const { page: first, openTab, violations } = await openPage(t, { ...PHONE, files });
  await press(first, 1, 1);
  const second = await openTab();
  await notice(second, "Not saving: Lights Out is open in another tab.").waitFor();
  await press(second, 2, 2);
  await press(first, 3, 2);
  assert.deepEqual(await storedLog(first), [6, 8]);

  await Promise.all([second.waitForEvent("load"), button(second, "Play here").click()]);
  await notice(first, "open in another tab").waitFor();
  await press(second, 1, 3);
  assert.equal(await notice(second, "Not saving").count(), 0);
  await press(first, 2, 3);
  assert.deepEqual(await storedLog(first), [6, 8, 6]);
  await assertFits(first, "the notice");
  assert.deepEqual(await violations(), []);
});

test("a link that opens a second tab is still open when that tab takes over", async (t) => {
  const { page, openTab } = await openPage(t, { files });
  await untilPlaying(page);
  const second = await openTab(`#${HARD_CODE}`);
  await untilPractising(second, HARD[0], 9);
  await Promise.all([second.waitForEvent("load"), button(second, "Play here").click()]);
  await untilPractising(second, HARD[0], 9);
  assert.equal(await notice(second, "Not saving").count(), 0);
});

/** Runs in the worker. A write gets its backup made, and then never ends. */
function stallWrites() {
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (text, name) {
    put.call(this, name === "save.json" ? text.slice(0, 20) : text, name);
    const stall = () => (this.get(name).onsuccess = stall);
    stall();
    self.isStalled = true;
  };
}

test("a press is not shown until it is stored, and a tab closed meanwhile loses only that", async (t) => {
  const { page, openTab } = await openPage(t, { files });
  await press(page, 1, 1);
  await gameWorker(page).evaluate(stallWrites);
  await tile(page, 3, 2).click();
  await until(() => gameWorker(page).evaluate("self.isStalled"));
  await untilPresses(page, 1);
  await page.close();

  const again = await openTab();
  await untilPresses(again, 1);
  assert.equal(await again.getByRole("complementary").count(), 0);
  assert.deepEqual(await storedLog(again), [6]);
});

test("with storage denied, play goes on and its results can be exported", async (t) => {
  function deny() {
    IDBFactory.prototype.open = () => {
      throw new DOMException("The user denied permission.", "SecurityError");
    };
  }
  const { page } = await openPage(t, { prepare: (page) => changeWorker(page, deny) });
  await notice(page, "this browser will not let the game use its storage").waitFor();
  await clearBoard(page);
  await openScreen(page, "Scores");
  const { bytes } = await downloaded(page, () => button(page, "Export").click());
  assert.equal(JSON.parse(bytes).results.length, 1);
});

test("with storage full, play goes on, and saving resumes when there is room", async (t) => {
  const { page, url } = await openPage(t, { files });
  await press(page, 1, 1);
  await gameWorker(page).evaluate(() => {
    self.put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await press(page, 2, 2);
  await notice(page, "this browser’s storage is full").waitFor();
  assert.deepEqual(await storedLog(page), [6]);

  await gameWorker(page).evaluate("IDBObjectStore.prototype.put = self.put, true");
  await press(page, 3, 3);
  await notice(page, "Not saving").waitFor({ state: "detached" });
  await page.goto(url);
  await untilPresses(page, 3);
});

test("a damaged record is set aside, and its backup restored", async (t) => {
  const good = JSON.stringify(archiveOf(3));
  const damaged = { "results.json": good.slice(0, 99), "results.json.bak": good };
  const { page } = await openPage(t, { files: { ...files, ...damaged } });
  await notice(page, "kept in this browser’s storage as results.aside-1.json").waitFor();
  const stored = await page.evaluate(storedFiles);
  assert.equal(stored["results.aside-1.json"], good.slice(0, 99));
  const request = { area: "scores", action: { type: "show", mode: null, page: 0 } };
  assert.equal((await invoke(page, "act", { request })).view.roundsInAllModes, 3);
});

test("a browser that will not keep results says so once, at the first of them", async (t) => {
  const { page } = await openPage(t, { ...PHONE, files, mayClear: true });
  const warning = notice(page, "This browser may clear your results.");
  await untilPlaying(page);
  assert.equal(await warning.count(), 0);
  await clearBoard(page);
  await button(warning, "Dismiss").tap();

  await page.addInitScript(() => {
    const { getItem } = Storage.prototype;
    Storage.prototype.getItem = function (key) {
      window.hasAsked = true;
      return getItem.call(this, key);
    };
  });
  await page.reload();
  await untilFocus(tile(page, 1, 1));
  await clearBoard(page);
  await page.waitForFunction("window.hasAsked");
  assert.equal(await warning.count(), 0);
});

test("a CSV has each time as the player's clock then showed it", async (t) => {
  const archive = archiveOf(2);
  archive.results[1].finished = "2010-07-01T00:00:00.5Z";
  const options = { files: { "results.json": archive }, timezoneId: "America/New_York" };
  const { page } = await openPage(t, options);
  await openScreen(page, "Scores");
  const { name, bytes } = await downloaded(page, () => button(page, "Export CSV").click());
  assert.match(name, /^lights-out-\d{4}-\d\d-\d\d\.csv$/);
  assert.match(String(bytes), /^1,2009-12-31 19:00:00,.*\r\n2,2010-06-30 20:00:00,/m);
});
