/** Opening the board that a link names. */

import { t } from "../words/messages.js";
import { playWords } from "../words/play.js";
import { sendPlay } from "./playing.js";

/** @type {(code: string) => Rust.PlayAction} */
const opening = (code) => ({ type: "open-code", code, confirmed: false });

/**
 * Opens it before anything is drawn, in place of where the app was left, unless that needs a word
 * with the player. Resolves to whether it did.
 *
 * @type {(door: import("../app/door.js").Door, code: string) => Promise<boolean>}
 */
export async function openLinkQuietly(door, code) {
  const { events } = await door.act("play", opening(code));
  if (events.some(({ type }) => type === "confirm" || type === "refused")) return false;
  await door.act("place", { type: "move", stops: [] });
  return true;
}

/** @type {(app: import("../app/app.js").App, code: string) => Promise<unknown>} */
export async function openLink(app, code) {
  const reply = await sendPlay(app, opening(code));
  if (!reply) return;
  const [event] = reply.events;
  if (event?.type !== "refused") return app.router.play();
  const text = playWords.refusal(event.reason);
  return app.dialogs.ask({ title: t("share.notOpened"), text, decline: t("common.close") });
}
