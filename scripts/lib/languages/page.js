/** What the page must know of the languages before it loads one. */

import { countOf, entriesOf, FORM } from "../../../ui/words/messages.js";
import { filesOf, messagesOf, TAGS, treeOf, valuesOf } from "./folders.js";

const NOTE = "// Written by `npm run languages` from ui/languages. Do not edit it.\n";

/** Only the stores read the other one. */
export const PAGE_FILES = filesOf("en").filter((file) => file !== "store");

function types() {
  /** @type {Map<string, Set<string>>} */
  const needs = new Map();
  for (const [key, message] of messagesOf("en", PAGE_FILES)) {
    const names = [...valuesOf(message), ...(FORM.test(key) ? ["count"] : [])];
    const whole = key.replace(FORM, "");
    needs.set(whole, new Set([...(needs.get(whole) ?? []), ...names]));
  }
  const lines = [...needs].map(([key, names]) => {
    const fields = [...names].map((name) => `${name}: ${name === "count" ? "number" : "Value"}`);
    return `    "${key}": ${fields.length > 0 ? `{ ${fields.join("; ")} }` : "unknown"};\n`;
  });
  return `${NOTE}
declare namespace Words {
  type Value = string | number;

  /** Each message's key, and the values that it needs. */
  interface Messages {
${lines.join("")}  }
}
`;
}

function list() {
  const languages = TAGS.map((tag) => {
    const locale = new Intl.Locale(tag);
    const { direction } = locale.textInfo ?? locale.getTextInfo();
    const name = JSON.stringify(messagesOf(tag).get("language.name") ?? tag);
    return `  { tag: "${tag}", name: ${name}, dir: "${direction}" },\n`;
  });
  const counts = PAGE_FILES.map(
    (file) => `  ${file}: ${countOf(entriesOf(treeOf("en", file)))},\n`,
  );
  return `${NOTE}
export const LANGUAGES = [
${languages.join("")}];

/** How many messages each file has when it is whole. */
export const FILES = {
${counts.join("")}};
`;
}

/** Each file's text, by its path. */
export const pageFiles = () => ({ "ui/words/keys.d.ts": types(), "ui/words/languages.js": list() });
