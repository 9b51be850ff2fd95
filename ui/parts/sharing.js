/** Giving a board or a result to someone else. */

import { button, el, svg } from "../app/dom.js";
import { t } from "../words/messages.js";

/** @typedef {import("../app/app.js").App} App */

/** A scanner needs this many light modules on every side. */
const MARGIN = 4;

/**
 * @param {App} app
 * @param {string} text
 * @param {string} done what to say once it is on the clipboard
 */
export async function copy({ announcer, door }, text, done) {
  const refused = () => t("share.notCopied", { text });
  announcer.say(await door.copyText(text).then(() => done, refused));
}

/** @param {string[]} rows */
function qrCode(rows) {
  const side = rows.length + 2 * MARGIN;
  const runs = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map(({ 0: run, index }) => `M${index} ${y}h${run.length}v1H${index}z`),
  );
  const viewBox = `${-MARGIN} ${-MARGIN} ${side} ${side}`;
  return svg(
    "svg",
    { class: "qr-code", viewBox, role: "img", "aria-label": t("share.qrCode") },
    svg("path", { d: runs.join("") }),
  );
}

/**
 * Shows a board's link where the build has an address, and otherwise copies its code.
 *
 * @param {App} app
 * @param {string} code
 */
export async function shareBoard(app, code) {
  const link = await app.door.link(code);
  if (!link) return copy(app, code, t("share.codeCopied", { code }));
  await app.dialogs.ask({
    title: t("share.title"),
    text: t("share.about"),
    content: [
      ...(link.qr ? [qrCode(link.qr)] : []),
      button(t("share.copyLink"), () => copy(app, link.url, t("share.linkCopied")), {
        class: "primary",
      }),
      el("p", { class: "link small muted", translate: "no" }, link.url),
    ],
    decline: t("common.close"),
  });
}
