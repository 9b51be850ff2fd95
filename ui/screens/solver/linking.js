/** The controls and messages for making links or switches on the board: choose one, then tap what it changes. */

import { button, el, setAvailable } from "../../app/dom.js";
import { placeName, readReach } from "../../board/reading.js";
import { sentences } from "../../words/common.js";
import { t } from "../../words/messages.js";
import { linkingWords as words } from "../../words/solver.js";

/** @typedef {import("./step.js").ViewOf<"lights">} View */

/** @param {View} view what the next tap does */
function prompt({ board, chosen, hasSwitches }) {
  if (chosen === null) return t("linking.choose");
  return sentences(
    hasSwitches ? t("linking.tapLights") : t("linking.tapTiles"),
    board.states > 2 && t("linking.steps"),
  );
}

/** @param {View} view */
const reach = ({ board, chosen }) => (chosen === null ? "" : readReach(board, chosen));

/**
 * @param {import("./step.js").Send} send
 * @param {import("../../board/board.js").Board} board
 */
export function createLinking(send, board) {
  const letGo = button(t("linking.letGo"), () => send({ type: "let-go" }));
  const add = button(t("linking.add"), () => send({ type: "add-switch" }));
  const remove = button(t("linking.remove"), () => send({ type: "remove-switch" }));
  const done = button(t("linking.done"), () => send({ type: "choose-layer", layer: "lights" }), {
    class: "primary",
  });
  const element = el("div", { class: "main-controls" }, letGo, add, remove, done);

  return {
    element,
    /** @param {View} view */
    status: (view) => sentences(reach(view), prompt(view)),
    /** @param {View} view */
    draw(view) {
      element.hidden = view.layer !== "links";
      letGo.hidden = view.hasSwitches;
      add.hidden = remove.hidden = !view.hasSwitches;
      setAvailable(letGo, view.chosen !== null);
    },
    /**
     * Says what came of an event, and takes the focus back to the board from these controls.
     *
     * @type {(view: View, event: Rust.SolverEvent, say: (message: string) => void) => void}
     */
    tell(view, event, say) {
      if (event.type === "linked") {
        return say(words.linked(placeName(view.board, event.cell), event.by, view.board.states));
      }
      const message = sentences(
        event.type === "switch-added" && t("linking.added"),
        event.type === "switch-removed" && t("linking.removed", { place: event.number }),
        reach(view),
        prompt(view),
      );
      if (document.activeElement === letGo || document.activeElement === add) board.focus(message);
      else say(message);
    },
  };
}
