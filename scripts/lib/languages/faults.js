/** How a translation falls short of the English. */

import { FORM } from "../../../ui/words/messages.js";
import { filesOf, messagesOf, valuesOf } from "./folders.js";

/** @type {(plurals: Intl.PluralRules, form: string) => boolean} so that a word can stand for it */
const isOneNumber = (plurals, form) =>
  Array.from({ length: 200 }, (_, count) => plurals.select(count)).filter((its) => its === form)
    .length === 1;

/**
 * @param {string} tag
 * @param {Map<string, string>} own
 * @param {Map<string, string>} english
 */
export function faultsIn(tag, own, english) {
  const plurals = new Intl.PluralRules(tag);
  const { pluralCategories } = plurals.resolvedOptions();
  /** Each key that the language needs, with the English to hold it against. */
  const wanted = new Map(
    [...english].flatMap(([key, text]) => {
      if (!FORM.test(key)) return [[key, text]];
      // Any language may have a form for none at all.
      const forms = own.has(key.replace(FORM, "_zero"))
        ? [...pluralCategories, "zero"]
        : pluralCategories;
      return key.endsWith("_other") ? forms.map((form) => [key.replace(/other$/, form), text]) : [];
    }),
  );
  const faults = [...own.keys()]
    .filter((key) => !wanted.has(key))
    .map((key) => `${key} is not needed`);
  for (const [key, text] of wanted) {
    const message = own.get(key);
    const form = key.match(FORM)?.[1];
    const mayLackCount =
      form && (form === "zero" || isOneNumber(plurals, form) || !text.includes("{{count}}"));
    const names = (one) => `${valuesOf(one).filter((name) => !mayLackCount || name !== "count")}`;
    if (!message) faults.push(`${key} is missing`);
    else if (names(message) !== names(text))
      faults.push(`${key} has {${names(message)}}, not {${names(text)}}`);
    else if (/[{}]/.test(message.replace(/\{\{\w+(, capital)?\}\}/g, "")))
      faults.push(`${key} has a stray brace`);
  }
  return faults;
}

/** @param {string} tag */
export const faultsOf = (tag) =>
  [...new Set([...filesOf("en"), ...filesOf(tag)])].flatMap((file) =>
    faultsIn(tag, messagesOf(tag, [file]), messagesOf("en", [file])).map(
      (fault) => `${tag}/${file}.json: ${fault}`,
    ),
  );
