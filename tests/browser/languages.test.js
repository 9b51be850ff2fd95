/** Choosing a language, and what follows from it. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { openPage } from "../support/browser.js";
import { startOn } from "../support/date.js";
import { HARD, savedRound } from "../support/games.js";
import { t as say, speak } from "../support/languages.js";
import { button, untilFocus, untilText } from "../support/measure.js";
import { openScreen, title } from "../support/navigate.js";
import { builtSite, serveSite } from "../support/site.js";
import { guide } from "../support/tour.js";
import { downloaded } from "../support/transfer.js";
import { until } from "../support/until.js";

const files = savedRound("hard", HARD);

const languageOf = (page) =>
  page.evaluate(() => `${document.documentElement.lang} ${document.dir}`);
const tileAt = (page, row, column) =>
  button(page, new RegExp(`^${say("board.place", { row, column })}`, "i"));

async function openIn(t, tag, options) {
  speak(tag);
  const opened = await openPage(t, { files, locale: tag, ...options });
  await untilFocus(tileAt(opened.page, 1, 1));
  return opened;
}

test("the system's language is followed, and launch fetches one file of it and no other", async (t) => {
  const site = await serveSite();
  const { page } = await openIn(t, "es", { site, locale: "es-MX" });
  assert.equal(await languageOf(page), "es ltr");
  const fetched = () => site.asked.filter((path) => path.startsWith("languages/"));
  assert.deepEqual(fetched(), ["languages/es/game.json"]);
  await guide(page).open("patterns", "common.screens.solve", "common.screens.patterns");
  // Mexico's own way with numbers, and not Spain's.
  await untilText(page, "5,320");
  assert.deepEqual(
    fetched().filter((path) => !path.includes("/es/")),
    [],
  );
});

test("a choice in Settings applies at once to every screen and notice, and is kept", async (t) => {
  const damaged = { "results.json": "{" };
  const { page, violations } = await openIn(t, "en", { files: { ...files, ...damaged } });
  await openScreen(page, "Settings");
  const field = () => page.getByRole("combobox", { name: say("settings.language") });
  await field().focus();
  await field().selectOption({ label: "العربية" });
  speak("ar");
  await untilFocus(field());
  assert.equal(await languageOf(page), "ar rtl");
  await untilText(page, say("settings.machineTranslated"));
  await untilText(page, say("notices.results.started-afresh"));
  assert.deepEqual(await violations(), []);
  await guide(page).choose("common.back");
  await title(page, say("common.screens.me")).waitFor();
  await guide(page).home();
  await guide(page).choose("home.continue");
  await untilFocus(tileAt(page, 1, 1));

  await page.reload();
  await untilFocus(tileAt(page, 1, 1));
  await guide(page).open("settings", "common.screens.me", "common.screens.settings");
  await field().selectOption({ label: say("settings.systemLanguage") });
  await title(page, "Settings").waitFor();
  assert.equal(await languageOf(page), "en ltr");
});

test("a message or a file that a language lacks comes from English", async (t) => {
  const site = await serveSite(builtSite());
  const game = JSON.parse(site.files.get("languages/de/game.json"));
  game.play.menu = "";
  for (const form of ["one", "other"]) delete game.board[`lit_${form}`];
  site.files.set("languages/de/game.json", Buffer.from(JSON.stringify(game)));
  site.files.set("languages/de/menus.json", Buffer.from("{}"));
  const { page } = await openIn(t, "de", { site });
  await button(page, "Menu").waitFor();
  await page.keyboard.press("Space");
  await page.getByText("14 lit.").first().waitFor({ state: "attached" });
  await guide(page).open("settings", "common.screens.me", "common.screens.settings");
  await untilText(page, "For unsteady hands");
});

test("in Arabic the page is mirrored, and the board and its arrows are not", async (t) => {
  const { page } = await openIn(t, "ar", { prepare: (page) => startOn(page, "2027-03-10") });
  const left = async (locator) => (await locator.boundingBox()).x;
  assert.ok(
    (await left(button(page, say("play.home")))) > (await left(button(page, say("play.menu")))),
  );
  assert.ok((await left(tileAt(page, 1, 1))) < (await left(tileAt(page, 1, 2))));
  await page.keyboard.press("ArrowRight");
  await untilFocus(tileAt(page, 1, 2));
  await page.keyboard.press("Alt+g");
  await page.keyboard.insertText("٢، ٣");
  await page.keyboard.press("Enter");
  await untilFocus(tileAt(page, 2, 3));

  // The calendar is text, and its arrows go where they point.
  await guide(page).open("daily", "home.otherDays");
  await page.getByRole("columnheader", { name: "السبت" }).waitFor();
  const [today, tomorrow] = [9, 10].map((at) => page.locator(".day").nth(at));
  await today.press("ArrowLeft");
  await untilFocus(tomorrow);
  assert.ok((await left(tomorrow)) < (await left(today)));
});

test("a worksheet is in the page's language", async (t) => {
  const { page } = await openIn(t, "ar");
  await guide(page).open("free-play", "common.screens.free-play");
  const { bytes } = await downloaded(page, () => guide(page).choose("worksheet.save"));
  assert.match(String(bytes), /<html lang="ar" dir="rtl">/);
  assert.ok(String(bytes).includes(`<h2>${say("sheet.answers")}</h2>`));
  const words = String(bytes)
    .replace(/<style>.*<\/style>|<code>.*?<\/code>|Lights Out/gs, "")
    .replace(/<[^>]*?(aria-label="([^"]*)")?>/g, " $2 ");
  assert.doesNotMatch(words, /[a-z]{2}/i);
});

test("a language that cannot be fetched changes nothing, and launch then makes do with English", async (t) => {
  const { page, problems, invoke } = await openIn(t, "en");
  await openScreen(page, "Settings");
  await page.route("**/languages/de/*", (route) => route.abort());
  const field = page.getByRole("combobox", { name: "Language" });
  await field.selectOption({ label: "Deutsch" });
  await untilText(page, "That could not be loaded.");
  await until(async () => (await field.inputValue()) === say("settings.systemLanguage"));
  assert.equal(await languageOf(page), "en ltr");

  const action = { type: "change", settings: { language: "de" } };
  await invoke("act", { request: { area: "settings", action } });
  await page.reload();
  await title(page, "Settings").waitFor();
  assert.equal(await languageOf(page), "en ltr");

  await page.route("**/languages/en/*", (route) => route.abort());
  await page.reload();
  await page.getByRole("alert").getByText("Lights Out could not start.").waitFor();
  for (const problem of problems.splice(0)) assert.match(problem, /ERR_FAILED|Failed to fetch/);
});

test("when the system's language changes in a round, the page follows and the clock runs on", async (t) => {
  const { page, invoke } = await openIn(t, "en");
  await page.keyboard.press("Space");
  await page.evaluate(() => {
    Object.defineProperty(navigator, "languages", { value: ["es"] });
    dispatchEvent(new Event("languagechange"));
  });
  speak("es");
  await untilFocus(tileAt(page, 1, 1));
  await page.keyboard.press("Space");
  await page
    .getByText(say("board.lit", { count: 15 }))
    .first()
    .waitFor({ state: "attached" });
  const { view } = await invoke("act", { request: { area: "play", action: { type: "tick" } } });
  assert.deepEqual([view.presses, view.running], [2, true]);
});

test("a launch in English does without `Intl`, whose first use is slow", async (t) => {
  const forbid = () => {
    Intl.NumberFormat = Intl.PluralRules = Number.prototype.toLocaleString = undefined;
  };
  const { page } = await openIn(t, "en", { prepare: (page) => page.addInitScript(forbid) });
  await untilText(page, /^Par\s*9$/);
});
