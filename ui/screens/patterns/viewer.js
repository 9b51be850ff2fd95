/** The picture in its casing, with every way to zoom and pan it. */

import { el, setAttributes, setAvailable, setText } from "../../app/dom.js";
import { icon } from "../../parts/icons.js";
import { sentences } from "../../words/common.js";
import { t } from "../../words/messages.js";
import { square, patternWords as words } from "../../words/patterns.js";
import { createCanvas } from "./canvas.js";
import { listenForGestures } from "./gestures.js";
import { cellsOnShow, leastSpan, panned, WHOLE, zoomed } from "./view.js";

/** @typedef {import("../../app/app.js").App} App */
/** @typedef {import("./view.js").View} View */

/** Each command's move across and down, as a share of what is on show. */
const PANS = /** @type {const} */ ([
  ["pan-left", -0.25, 0],
  ["pan-right", 0.25, 0],
  ["pan-up", 0, -0.25],
  ["pan-down", 0, 0.25],
]);

/**
 * @param {App} app
 * @param {import("../../app/commands.js").CommandId} id
 * @param {import("../../parts/icons.js").IconName} picture
 * @param {string} [name]
 */
export function iconButton(app, id, picture, name = t(`commands.names.${id}`)) {
  const button = app.commands.button(id, [icon(picture)]);
  setAttributes(button, { class: `icon-only ${id}`, "aria-label": name, title: name });
  return button;
}

/** @type {(a: View, b: View) => boolean} */
const differ = (a, b) =>
  Math.abs(a.left - b.left) + Math.abs(a.top - b.top) + Math.abs(a.span - b.span) > 1e-9;

/** @param {App} app */
export function createViewer(app) {
  /** @type {import("./frames.js").Frame} */
  let frame;
  let view = WHOLE;

  const canvas = createCanvas(app);
  const picture = el(
    "div",
    { class: "pattern", role: "img", tabindex: 0, "aria-label": t("patterns.picture") },
    canvas.element,
  );
  const arrows = PANS.map(([id]) => iconButton(app, id, "forward"));
  const panPad = el("div", { class: "pan-pad" }, ...arrows);
  const zoomOut = iconButton(app, "zoom-out", "minus");
  const zoomIn = iconButton(app, "zoom-in", "plus");
  const fit = iconButton(app, "zoom-to-fit", "fit");
  const place = el("p", { class: "small" });
  const caption = el("p", { class: "pattern-size" });
  const tools = el("div", { class: "zoom-tools" }, place, el("div", {}, zoomOut, zoomIn, fit));

  const isWhole = () => view.span === 1;

  function placeOnShow() {
    const [rows, columns] = [view.top, view.left].map((at) =>
      cellsOnShow(at, view.span, frame.size),
    );
    return { rows, columns };
  }

  /** @param {View} wanted */
  function draw(wanted) {
    view = wanted;
    canvas.show(frame, view);
    setText(place, isWhole() ? t("patterns.legend") : words.place(placeOnShow()));
    if (isWhole() && panPad.contains(document.activeElement)) app.focus.moveTo(picture);
    panPad.hidden = isWhole();
    picture.classList.toggle("zoomed", !isWhole());
    for (const [at, [, across, down]] of PANS.entries()) {
      setAvailable(arrows[at], differ(view, panned(view, across, down)));
    }
    setAvailable(zoomIn, view.span > leastSpan(frame.size));
    setAvailable(zoomOut, !isWhole());
    setAvailable(fit, !isWhole());
  }

  /** @param {View} wanted */
  function moveTo(wanted) {
    const moves = differ(view, wanted);
    if (moves) draw(wanted);
    return moves;
  }

  const describe = () =>
    isWhole() ? t("patterns.whole") : words.zoomed(1 / view.span, placeOnShow());

  /** @type {(wanted: View, limit: string) => void} says where it has got to, or why it cannot */
  function step(wanted, limit) {
    app.announcer.sayUnseen(sentences(!moveTo(wanted) && limit, describe()));
  }

  listenForGestures(picture, {
    zoom: (factor, point) => moveTo(zoomed(view, frame.size, factor, point)),
    pan: (across, down) => moveTo(panned(view, across, down)),
    isWhole,
  });

  /** @type {import("../../app/commands.js").Handlers} */
  const commands = {
    "zoom-in": () => step(zoomed(view, frame.size, 2), t("patterns.closest")),
    "zoom-out": () => step(zoomed(view, frame.size, 1 / 2), ""),
    "zoom-to-fit": () => step(WHOLE, ""),
  };
  for (const [id, across, down] of PANS) {
    commands[id] = () => step(panned(view, across, down), isWhole() ? "" : t("patterns.edge"));
  }

  return {
    // In a toolbar, screen readers hand the arrows to the page.
    element: el(
      "div",
      { class: "viewer", role: "toolbar", "aria-label": t("patterns.viewer") },
      caption,
      picture,
      tools,
      panPad,
    ),
    picture,
    commands,
    describe,
    /** @param {import("./frames.js").Frame} next shown at the same zoom, as far as it can be */
    show(next) {
      frame = next;
      setText(caption, square(frame.size));
      draw(zoomed(view, frame.size, 1));
    },
  };
}
