/** What Menu and Help hold. Each gives the name of what was chosen. */

import { shortcutOf } from "../../app/commands.js";
import { el, idOf } from "../../app/dom.js";
import { icon } from "../../parts/icons.js";
import { t } from "../../words/messages.js";

/** @typedef {import("../../app/app.js").App} App */
/** @typedef {import("../../parts/icons.js").IconName} IconName */

/**
 * @param {App} app
 * @param {Rust.PlayView} view
 */
export function chooseFromMenu({ dialogs }, { phase, kind, restarts, sandbox, plan }) {
  const isOn = phase === "playing" || phase === "paused";
  const isMode = typeof kind === "string" && kind !== "practice";
  /** @type {<Value>(value: Value, picture: IconName, label: string, key?: string) => import("../../app/dialogs.js").Option<Value>} */
  const option = (value, picture, label, key) => ({
    value,
    content: [icon(picture), label],
    attributes: { "aria-keyshortcuts": key },
  });
  /** @type {(import("../../app/dialogs.js").Option<MenuChoice> | false)[]} */
  const options = [
    !!plan?.quiet.length &&
      option("quiet", "patterns", t("commands.names.quiet"), shortcutOf("quiet")),
    phase === "playing" && option("pause", "pause", t("commands.names.pause"), shortcutOf("pause")),
    phase === "paused" && option("pause", "play", t("play.resume"), shortcutOf("pause")),
    phase === "playing" &&
      option(
        "reset",
        "reset",
        restarts ? t("play.restart") : t("commands.names.reset"),
        shortcutOf("reset"),
      ),
    phase !== "paused" && option("share", "share", t("play.share")),
    isOn && !sandbox && option("give-up", "flag", t("play.giveUp")),
    isMode && option("new-round", "plus", t("commands.names.new-round"), shortcutOf("new-round")),
    option("rules", "how-to-play", t("play.rules")),
  ];
  return dialogs.choose(t("play.menu"), options);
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
    const about = el("span", { class: "small", "aria-hidden": true }, t(`play.helpAbout.${help}`));
    return {
      value: help,
      content: [icon(help), el("span", { class: "text" }, t(`commands.names.${help}`), about)],
      attributes: {
        "aria-describedby": idOf(about),
        "aria-keyshortcuts": shortcutOf(help),
        "aria-pressed": isOn[help],
      },
    };
  };
  return dialogs.choose(t("play.help"), [
    option("hint"),
    option("solution"),
    canCoach && option("coach"),
  ]);
}
