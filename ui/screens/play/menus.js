/** What Menu and Help hold. Each gives the name of what was chosen. */

import { shortcutOf } from "../../app/commands.js";
import { el, idOf } from "../../app/dom.js";
import { icon } from "../../parts/icons.js";
import { commandWords } from "../../words/commands.js";
import { common } from "../../words/common.js";
import { playWords as words } from "../../words/play.js";

/** @typedef {import("../../app/app.js").App} App */
/** @typedef {import("../../parts/icons.js").IconName} IconName */

/**
 * @param {App} app
 * @param {Rust.PlayView} view
 */
export function chooseFromMenu({ dialogs }, { phase, kind, restarts, sandbox, plan }) {
  const { names } = commandWords;
  const isOn = phase === "playing" || phase === "paused";
  const isMode = typeof kind === "string" && kind in common.modes;
  /** @type {<Value>(value: Value, picture: IconName, label: string, key?: string) => import("../../app/dialogs.js").Option<Value>} */
  const option = (value, picture, label, key) => ({
    value,
    content: [icon(picture), label],
    attributes: { "aria-keyshortcuts": key },
  });
  /** @type {(import("../../app/dialogs.js").Option<MenuChoice> | false)[]} */
  const options = [
    !!plan?.quiet.length && option("quiet", "patterns", names.quiet, shortcutOf("quiet")),
    phase === "playing" && option("pause", "pause", names.pause, shortcutOf("pause")),
    phase === "paused" && option("pause", "play", words.resume, shortcutOf("pause")),
    phase === "playing" &&
      option("reset", "reset", restarts ? words.restart : names.reset, shortcutOf("reset")),
    phase !== "paused" && option("share", "share", words.share),
    isOn && !sandbox && option("give-up", "flag", words.giveUp),
    isMode && option("new-round", "plus", names["new-round"], shortcutOf("new-round")),
    option("rules", "how-to-play", words.rules),
  ];
  return dialogs.choose(words.menu, options);
}

/** @typedef {"quiet" | "pause" | "reset" | "share" | "give-up" | "new-round" | "rules"} MenuChoice */

/**
 * @param {App} app
 * @param {Rust.PlayView} view
 */
export function chooseHelp({ dialogs }, { solution, coach, canCoach }) {
  const isOn = { hint: null, solution: solution !== null, coach: coach !== null };
  /** @type {(help: Rust.Help) => import("../../app/dialogs.js").Option<Rust.Help>} */
  const option = (help) => {
    const about = el("span", { class: "small", "aria-hidden": true }, words.helpAbout[help]);
    return {
      value: help,
      content: [icon(help), el("span", { class: "text" }, commandWords.names[help], about)],
      attributes: {
        "aria-describedby": idOf(about),
        "aria-keyshortcuts": shortcutOf(help),
        "aria-pressed": isOn[help],
      },
    };
  };
  return dialogs.choose(words.help, [
    option("hint"),
    option("solution"),
    canCoach && option("coach"),
  ]);
}
