/** Every screen in every language, and in a made-up one, on a small phone. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { openPage } from "../support/browser.js";
import { MADE_UP, siteWithMadeUpLanguage, speak, TAGS } from "../support/languages.js";
import { misfits } from "../support/measure.js";
import { serveSite } from "../support/site.js";
import { filesForTour, tour } from "../support/tour.js";

const PHONE = { width: 320, height: 560, touch: true, reducedMotion: "reduce" };

/** Runs in the page: words that are cut off or spill out of a button, and a play screen that scrolls. */
function clipped() {
  const scope = document.querySelector("dialog[open]") ?? document.body;
  const found = [...scope.querySelectorAll("*")].flatMap((one) => {
    const isForEars = one.clientWidth <= 1;
    if (isForEars || !one.innerText?.trim() || one.closest(".board-room, .viewer")) return [];
    const { overflowX, overflowY } = getComputedStyle(one);
    const isButton = one.matches("button");
    const across = (isButton || overflowX === "hidden") && one.scrollWidth > one.clientWidth + 1;
    const down = (isButton || overflowY === "hidden") && one.scrollHeight > one.clientHeight + 4;
    return across || down ? `“${one.innerText}” is cut off` : [];
  });
  const figures = document.querySelector(".play .figures");
  if (figures?.scrollWidth > figures?.clientWidth) found.push("the figures are cut off");
  if (figures && document.documentElement.scrollHeight > innerHeight) found.push("it scrolls");
  return found;
}

/** Runs in the page: the words on buttons that a line's end splits in two. */
function split() {
  const parts = [...document.querySelectorAll("button, button *")].filter(
    (one) => one.clientWidth > 1,
  );
  const texts = parts.flatMap((one) => [...one.childNodes].filter((node) => node.nodeValue));
  return texts.flatMap((node) =>
    [...node.nodeValue.matchAll(/[\p{sc=Latin}\p{sc=Arabic}]+/gu)].flatMap(({ 0: word, index }) => {
      const range = new Range();
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      const lines = new Set([...range.getClientRects()].map(({ top }) => Math.round(top / 8)));
      return lines.size > 1 ? `“${word}” is split` : [];
    }),
  );
}

/** Runs in the page: all that can be read or heard and has a word in plain Latin letters. */
function unaccented() {
  const texts = [...document.body.querySelectorAll(":not(option[lang], textarea)")].flatMap(
    (one) => [
      ...[...one.childNodes].map((node) => node.nodeValue),
      ...[
        "aria-label",
        "aria-roledescription",
        "aria-valuetext",
        "title",
        "placeholder",
        "data-short",
      ].map((name) => one.getAttribute(name)),
    ],
  );
  return texts.filter((text) => /[a-z]{2}/i.test(text ?? ""));
}

test("English and cut-off words are both noticed", async (t) => {
  const { page } = await openPage(t, PHONE);
  await page.locator(".play-top h1").evaluate((heading) => {
    heading.textContent = "Planted words that go on and on and on";
    Object.assign(heading.style, { overflow: "hidden", whiteSpace: "nowrap" });
  });
  assert.match(`${await page.evaluate(clipped)}`, /Planted/);
  assert.match(`${await page.evaluate(unaccented)}`, /Planted/);
});

for (const tag of [...TAGS, MADE_UP]) {
  const isMadeUp = tag === MADE_UP;
  const name = isMadeUp
    ? "a made-up language finds no English, and nothing"
    : `in ${tag}, nothing is`;
  test(`${name} cut off at 320 px`, async (t) => {
    const site = isMadeUp ? await serveSite(siteWithMadeUpLanguage()) : undefined;
    speak(tag);
    const { page } = await openPage(t, { ...PHONE, site, locale: tag, files: filesForTour() });
    const faults = new Map();
    await tour(page, async (where) => {
      const found = [
        ...(await misfits(page)),
        ...(await page.evaluate(clipped)),
        ...(await page.evaluate(isMadeUp ? unaccented : split)),
      ];
      for (const fault of found) faults.set(fault, where);
      if (process.env.SCREENSHOTS)
        await page.screenshot({ path: `${process.env.SCREENSHOTS}/${tag} ${where}.png` });
    });
    assert.deepEqual(
      [...faults].map(([fault, where]) => `${where}: ${fault}`),
      [],
    );
  });
}
