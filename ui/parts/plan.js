/** Plan, the pencil, wherever it appears: its marks, its buttons, its keys and what it says. */

import { setAttributes, setAvailable } from "../app/dom.js";
import { whenLoaded } from "../app/loader.js";
import { stepMarks, totalOf } from "../board/reading.js";
import { sentences } from "../words/common.js";
import { t } from "../words/messages.js";
import { planWords as words } from "../words/play.js";
import { face } from "./icons.js";

/** @typedef {import("../app/app.js").App} App */
/** @typedef {import("../board/reading.js").Marks} Marks */
/** @typedef {{ plan: Rust.PlanView | null, board: Rust.BoardView | null, sandbox?: boolean }} View */
/** @typedef {Extract<Rust.PlayAction, { type: "plan" | "add-quiet" | "play-plan" | "clear-plan" }>} Action */

/** @param {View} view */
const lengthOf = ({ plan }) => totalOf(plan?.marks ?? []);

/**
 * Draws the board, or its preview. The plan's marks come last, so that a tile's name ends with them.
 *
 * @param {import("../board/board.js").Board} board
 * @param {View} view
 * @param {(shown: Rust.BoardView) => Marks[]} otherMarks
 * @param {Parameters<import("../board/board.js").Board["show"]>[2]} [options]
 */
export function showWithPlan(board, view, otherMarks, options) {
  const { plan } = view;
  const shown = plan?.preview ?? view.board;
  setAttributes(board.element, {
    "data-planning": plan?.on ?? false,
    "data-preview": Boolean(plan?.preview),
  });
  if (!shown) return board.clear();
  const look = /** @type {const} */ ({ style: "plan", word: t("board.marks.plan") });
  const marks = otherMarks(shown);
  if (plan && lengthOf(view) > 0) {
    const { order, marks: counts } = plan;
    marks.push(order ? stepMarks(shown, order, look) : { ...look, counts, exact: true });
  }
  board.show(shown, marks, options);
}

/**
 * The lengths that the quiet patterns offer, once they are worth hearing: when the plan would clear
 * the board or, with no preview to tell that, when one is shorter.
 *
 * @param {View} view
 */
export function quietOffer(view) {
  const offered = new Set(view.plan?.quiet.map(({ length }) => length));
  const lengths = [...offered].sort((one, other) => one - other);
  const shortens = lengths[0] < lengthOf(view);
  const preview = view.plan?.preview;
  const isDue = preview && !view.sandbox ? preview.remaining === 0 : shortens;
  return lengths.length > 0 && isDue ? { lengths, shortens } : undefined;
}

/** @param {View} view how long the plan is and, with a preview, what it would do */
export function planSoFar(view) {
  if (lengthOf(view) === 0) return "";
  const preview = view.plan?.preview;
  const offer = quietOffer(view);
  return sentences(
    t("plan.length", { count: lengthOf(view) }),
    preview && words.previewed(preview, view.sandbox ?? false),
    offer && (offer.shortens ? words.withQuiet(offer.lengths) : t("plan.noShorter")),
  );
}

/** @param {View} view while Plan is on: how it is going, or else how to begin */
export function planCaption(view) {
  if (!view.plan?.on) return "";
  if (view.plan.order?.length === 0) return t("plan.inOrder");
  return planSoFar(view) || (view.plan.preview ? t("plan.previews") : t("plan.marksOnly"));
}

/** @param {View} view */
export const planState = (view) => sentences(view.plan?.on && t("plan.on"), planSoFar(view));

/** @type {(event: Rust.PlanEvent, view: View) => string} */
export function planMessage(event, view) {
  const { plan } = view;
  switch (event.type) {
    case "plan-toggled":
      return plan?.on
        ? sentences(t("plan.on"), planCaption(view))
        : sentences(t("plan.off"), planSoFar(view));
    case "marked":
      return sentences(
        plan?.order && event.times > 0
          ? t("plan.markedStep", { step: plan.order.length })
          : words.marked(event.times),
        planSoFar(view) || t("plan.empty"),
      );
    case "quiet-added":
      return sentences(
        t("plan.quietAdded", { pattern: event.pattern + 1 }),
        planSoFar(view) || t("plan.empty"),
      );
    case "plan-played":
      return t("plan.played", { count: event.presses });
    case "plan-cleared":
      return t("plan.cleared");
  }
}

/** @param {App} app while Plan is on, its other two buttons stand either side of it */
export function createPlanButtons({ commands }) {
  const clear = commands.button("clear-plan", face("eraser", t("commands.names.clear-plan")));
  const toggle = commands.button("plan", face("plan", t("commands.names.plan")));
  const play = commands.button("play-plan", face("play", t("commands.names.play-plan")));
  play.classList.add("primary");
  return {
    clear,
    toggle,
    play,
    /** @param {View} view */
    show(view) {
      const on = view.plan?.on ?? false;
      for (const control of [clear, play]) {
        setAttributes(control, { hidden: !on });
        setAvailable(control, lengthOf(view) > 0);
      }
      setAvailable(toggle, view.plan !== null);
      setAttributes(toggle, { "aria-pressed": on });
    },
  };
}

/**
 * @param {App} app
 * @param {() => View} current
 * @param {(action: Action) => unknown} send
 */
export function planCommands(app, current, send) {
  async function quiet() {
    const { plan, board } = current();
    // Rust says why there are none.
    if (!board || !plan?.quiet.length) return send({ type: "add-quiet", pattern: 0 });
    const chooser = await whenLoaded(app, import("./quiet-patterns.js"));
    const pattern = await chooser?.chooseQuietPattern(app, board, plan);
    if (pattern !== undefined) app.queue.add(() => send({ type: "add-quiet", pattern }));
  }
  return {
    plan: () => send({ type: "plan", on: !current().plan?.on }),
    "play-plan": () => send({ type: "play-plan" }),
    "clear-plan": () => send({ type: "clear-plan" }),
    quiet,
  };
}
