/** The buttons that take the controls' place once a board is over. There are at most three. */

import { button, el, setAttributes, setChildren } from "../../app/dom.js";
import { copyDailyButton } from "../../parts/copy-daily.js";
import { face } from "../../parts/icons.js";
import { openDay } from "../../parts/playing.js";
import { t } from "../../words/messages.js";
import { scoreDetails } from "./verdict.js";

/**
 * @param {import("../../app/app.js").App} app
 * @param {(action: Rust.PlayAction) => void} play
 */
export function createResult(app, play) {
  const element = el("div", { class: "result bar" });
  /** @type {HTMLElement} */
  let primary = element;
  let drawn = "";

  /**
   * The likeliest comes first.
   *
   * @param {Rust.PlayView} view
   */
  function waysOn({ result, kind }) {
    if (!result) {
      return [button(face("forward", t("play.nextBoard")), () => play({ type: "next-board" }))];
    }
    const newRound = app.commands.button("new-round", face("plus", t("commands.names.new-round")));
    const retry = button(face("reset", t("result.retry")), () => play({ type: "retry" }));
    switch (result.type) {
      case "score": {
        if (!result.recorded) return [newRound];
        const content = () => scoreDetails(result.score, result.boards);
        const open = () =>
          app.dialogs.ask({
            title: t("result.details"),
            content: content(),
            decline: t("common.close"),
          });
        return [newRound, button(face("scores", t("result.details")), open)];
      }
      case "daily":
      case "twist": {
        const { twist, streak } = result.type === "daily" ? result : { twist: null, streak: 0 };
        const copy = copyDailyButton(app, result.day, streak);
        setChildren(copy, ...face("share", t("result.copyResult")));
        if (twist)
          return [copy, button(face("forward", t("result.playTwist")), () => play(openDay(twist)))];
        return [copy, button(face("daily", t("result.otherDays")), () => app.router.go("daily"))];
      }
      case "level": {
        const number = result.next;
        if (number === null && !result.chapterEnd) return [retry];
        const label = result.chapterEnd ? t("result.nextChapter") : t("result.nextLevel");
        const next =
          number === null
            ? button(face("levels", t("result.allLevels")), () => app.router.go("levels"))
            : button(face("forward", label), () => play({ type: "open-level", number }));
        return result.stars > 0 ? [next, retry] : [retry, next];
      }
      case "none":
        return kind === "practice" ? [retry] : [newRound, retry];
    }
  }

  /** @param {Rust.PlayView} view */
  async function review({ result, boardNumber }) {
    const options = (result?.boards ?? []).map((_, board) => ({
      value: board,
      content: [t("result.reviewBoard", { number: board + 1 })],
    }));
    const board =
      options.length > 1 ? await app.dialogs.choose(t("result.review"), options) : boardNumber - 1;
    if (board !== undefined) app.router.go("review", board);
  }

  return {
    element,
    primary: () => primary,
    /** @param {Rust.PlayView} view */
    show(view) {
      const isOver = view.phase === "cleared" || view.phase === "finished";
      setAttributes(element, { hidden: !isOver });
      const content = isOver ? JSON.stringify([view.round, view.result]) : "";
      if (isOver && content !== drawn) {
        const ways = waysOn(view);
        primary = ways[0];
        primary.classList.add("primary");
        setChildren(
          element,
          ...ways,
          button(face("solver", t("result.review")), () => review(view)),
        );
      }
      drawn = content;
    },
  };
}
