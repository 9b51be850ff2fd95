/** Sending a play action, from the play screen or from any other. */

import { t } from "../words/messages.js";
import { playWords as words } from "../words/play.js";
import { toggle } from "./choices.js";

/** @typedef {import("../app/app.js").App} App */

/** @typedef {Extract<Rust.Reply, { area: "play" }>} Reply */

/**
 * The help is fetched before the question closes, so that focus goes from there straight to the
 * tile that it marks. A stop on the way back would be spoken too.
 *
 * @type {(app: App, help: Rust.Help, view: Rust.PlayView) => Promise<Reply | undefined>}
 */
async function askAboutHelp({ dialogs, door, settings }, help, { kind }) {
  const question = words.question("use-help");
  let stops = false;
  const stop = toggle(t("play.stopAsking"), (on) => (stops = on));
  // A daily board or a twist asks whatever the setting.
  const isDaily = typeof kind === "object" && ("daily" in kind || "twist" in kind);
  async function takeHelp() {
    if (stops) await settings.change({ skipHelpQuestion: true });
    return door.act("play", { type: "help", help, confirmed: true });
  }
  /** @type {Promise<Reply> | undefined} */
  let taking;
  await dialogs.ask({
    ...question,
    accept: help === "hint" ? t("play.useHint") : question.accept,
    onAccept: () => (taking ??= takeHelp()),
    content: isDaily ? [] : [stop.element],
  });
  const reply = await taking;
  if (reply && document.activeElement instanceof HTMLElement) document.activeElement.blur();
  return reply;
}

/**
 * Sends an action. If Rust answers with a question, the player is asked, and on a yes the action
 * goes again as confirmed.
 *
 * @param {App} app
 * @param {Rust.PlayAction & { confirmed?: boolean }} action
 * @returns {Promise<Reply | undefined>} nothing on a no
 */
export async function sendPlay(app, action) {
  const reply = await app.door.act("play", action);
  const confirm = reply.events.find((event) => event.type === "confirm");
  if (!confirm) return reply;
  if (action.type === "help") return askAboutHelp(app, action.help, reply.view);
  const agreed = await app.dialogs.ask(words.question(confirm.question));
  return agreed ? sendPlay(app, { ...action, confirmed: true }) : undefined;
}

/** @type {(day: Rust.Day) => Rust.PlayAction} */
export const openDay = ({ date, twist }) => ({ type: twist ? "open-twist" : "open-daily", date });

/**
 * Goes to the play screen, unless Rust refuses or the player thinks better of it.
 *
 * @param {App} app
 * @param {Rust.PlayAction} action
 */
export async function startPlaying(app, action) {
  const reply = await sendPlay(app, action);
  if (!reply) return;
  const [event] = reply.events;
  if (event?.type === "refused") app.announcer.say(words.refusal(event.reason));
  else app.router.play();
}
