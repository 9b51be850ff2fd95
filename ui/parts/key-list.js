/** The list of every key, made from the table of commands. */

import { COMMANDS, isApple, keyName } from "../app/commands.js";
import { el } from "../app/dom.js";
import { commandWords as words } from "../words/commands.js";
import { common } from "../words/common.js";
import { table } from "./table.js";

/** @param {readonly string[]} keys */
const keyCaps = (keys) =>
  el(
    "span",
    {},
    ...keys.flatMap((key, at) => [at > 0 && words.or, el("kbd", {}, words.keyName(key, isApple))]),
  );

export function keyTables() {
  return Object.entries(words.groups).map(([name, caption]) => {
    const commands = COMMANDS.filter(({ group }) => group === name);
    const rows =
      name === "moving"
        ? words.boardKeys.map(([action, keys]) => [action, keyCaps(keys)])
        : commands.map(({ id, keys }) => [words.names[id], keyCaps(keys)]);
    const made = table({ caption, showCaption: true, columns: [words.action, words.key], rows });
    made.classList.add("keys");
    return made;
  });
}

export const readingTip = () => words.readingTip(keyName("read-on"));

/** @param {import("../app/app.js").App} app */
export const showKeyList = (app) =>
  app.dialogs.ask({
    title: words.title,
    text: readingTip(),
    content: keyTables(),
    decline: common.close,
  });
