/**
 * The page's own words, in Node, so that a test can find a control in any language.
 *
 *     speak("es");
 *     await button(page, t("commands.names.undo")).click();
 */

import { filesOf, messagesOf, treeOf } from "../../scripts/lib/languages/folders.js";
import { useCatalogues } from "../../ui/words/messages.js";
import { builtSite } from "./site.js";

export { TAGS } from "../../scripts/lib/languages/folders.js";
export { t } from "../../ui/words/messages.js";

/** A made-up language. Under Greek's tag, not even its dates have a plain Latin letter. */
export const MADE_UP = "el";

const PLAIN = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const ACCENTED = "åƀçðéƒĝĥîĵķļɱñöþǫŕšţûṽŵẋýžÅƁÇÐÉƑĜĤÎĴĶĻṀÑÖÞǪŔŠŢÛṼŴẊÝŽ";

/** Every letter gets an accent and every vowel is doubled, which makes words a third longer. */
const madeUp = (message) =>
  message.replace(/\{\{.*?\}\}|[a-z]/gi, (letter) =>
    letter.length > 1
      ? letter
      : ACCENTED[PLAIN.indexOf(letter)].repeat(/[aeiou]/.test(letter) ? 2 : 1),
  );

const madeUpFile = (file) =>
  JSON.stringify(treeOf("en", file), (key, part) => {
    if (typeof part !== "string") return part;
    return key === "locale" ? MADE_UP : madeUp(part);
  });

export function speak(tag) {
  const english = [...messagesOf("en")];
  const messages =
    tag === MADE_UP ? new Map(english.map(([key, text]) => [key, madeUp(text)])) : messagesOf(tag);
  useCatalogues([{ tag, messages }]);
}

/** The browser build with that language added: its folder, and its line in the list. */
export function siteWithMadeUpLanguage() {
  const site = builtSite();
  for (const file of filesOf("en"))
    site.set(`languages/${MADE_UP}/${file}.json`, Buffer.from(madeUpFile(file)));
  const line = `LANGUAGES.push({ tag: "${MADE_UP}", name: "Ṁååðéé ûûþ", dir: "ltr" });`;
  return site.set("words/languages.js", Buffer.from(`${site.get("words/languages.js")}${line}`));
}
