/**
 * Reads the screen's text a piece at a time. Orca 43 has no browse mode in a WebKitGTK view, so
 * without this, text that takes no focus would be hard to reach.
 */

import { t } from "../words/messages.js";

const PIECES = "h1, h2, h3, p, li, caption, tbody tr, dl > div, figcaption, [role=img]";
const PASSED_OVER = ".message, button, [aria-hidden]";

/**
 * @param {Node} node
 * @returns {string}
 */
function textOf(node) {
  if (!(node instanceof Element)) return node.textContent ?? "";
  if (node.matches("[aria-hidden], [hidden], button")) return "";
  const text = node.getAttribute("aria-label") ?? [...node.childNodes].map(textOf).join("");
  if (node.matches(".stacks [data-column]"))
    return `${node.getAttribute("data-column")}: ${text}. `;
  if (node.matches("th, dt")) return `${text}: `;
  return node.matches("div, p, td, dd, [role=img]") ? `${text} ` : text;
}

/**
 * @param {import("./announcer.js").Announcer} announcer
 * @returns {import("./commands.js").Handlers}
 */
export function readOnCommands(announcer) {
  /** @type {Element | undefined} */
  let latest;

  /** @param {1 | -1} step */
  function read(step) {
    const scope = document.querySelector("dialog[open]") ?? document.body;
    const pieces = [...scope.querySelectorAll(PIECES)].filter(
      (piece) =>
        piece.getClientRects().length > 0 &&
        !piece.closest(PASSED_OVER) &&
        !piece.parentElement?.closest(PIECES) &&
        textOf(piece).trim(),
    );
    const from = latest && scope.contains(latest) ? latest : (document.activeElement ?? scope);
    const side = step > 0 ? Node.DOCUMENT_POSITION_FOLLOWING : Node.DOCUMENT_POSITION_PRECEDING;
    const next = (step > 0 ? pieces : pieces.reverse()).find(
      (piece) => from.compareDocumentPosition(piece) & side,
    );
    if (!next) return announcer.sayUnseen(t("common.noMoreText"));
    latest = next;
    next.scrollIntoView({ block: "nearest" });
    announcer.sayUnseen(textOf(next).replace(/\s+/g, " ").trim());
  }

  addEventListener("focusin", () => {
    latest = undefined;
  });

  return { "read-on": () => read(1), "read-back": () => read(-1) };
}
