/** The app's icons: strokes on a 24-unit grid, always beside a name or with one. */

import { el, svg } from "../app/dom.js";
import { t } from "../words/messages.js";

const PATHS = {
  accessibility: "M12 3.5a1.5 1.5 0 1 0 .01 0M5 9l7 1 7-1M12 10v4.5l-3 6.5M12 14.5l3 6.5",
  around: "M9 3h6v6h6v6h-6v6H9v-6H3V9h6z",
  back: "M14.5 5l-7 7 7 7",
  check: "M5 12.5l4.5 4.5L19 7.5",
  coach: "M12 4v13M7 12l5 5 5-5M5 20.5h14",
  column: "M9 3h6v18H9zM9 9h6M9 15h6",
  daily:
    "M6 5h12a2 2 0 0 1 2 2v11a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V7a2 2 0 0 1 2-2M4 10h16M8 3v4M16 3v4",
  eraser: "M9 19.5L4 14.5 14 4.5l6.5 6.5-8.5 8.5zM8.5 10l6.5 6.5M12 19.5h8",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  flag: "M6 21V4M6 5h12l-3 4 3 4H6",
  forward: "M9.5 5l7 7-7 7",
  grid: "M4 4h16v16H4zM4 9.3h16M4 14.7h16M9.3 4v16M14.7 4v16",
  hint: "M9.5 17v-1.5C9.5 13.5 6.5 13 6.5 9a5.5 5.5 0 0 1 11 0c0 4-3 4.5-3 6.5V17zM10 20.5h4",
  home: "M4 11.5L12 4l8 7.5M6.5 9.5V20h4v-5.5h3V20h4V9.5",
  "how-to-play":
    "M12 3a9 9 0 1 0 .01 0M9.5 9.5a2.5 2.5 0 1 1 3.8 2.1c-.8.5-1.3 1-1.3 1.9M12 16.8v.1",
  info: "M12 3a9 9 0 1 0 .01 0M12 11v5.5M12 7.7v.1",
  keys: "M3 6.5h18v11H3zM7 10.3h.1M10.3 10.3h.1M13.6 10.3h.1M17 10.3h.1M8 14h8",
  learn:
    "M12 6.5C10 5 7 4.5 3.5 5v13c3.5-.5 6.5 0 8.5 1.5 2-1.5 5-2 8.5-1.5V5C17 4.5 14 5 12 6.5v13",
  levels: "M3.5 20v-5H9V9.5h5.5V4h6v16z",
  lock: "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3",
  me: "M12 4a4 4 0 1 0 .01 0M4.5 20.5c.5-4 3.5-5.5 7.5-5.5s7 1.5 7.5 5.5",
  menu: "M4 7h16M4 12h16M4 17h16",
  minus: "M5 12h14",
  patterns: "M12 3l9 9-9 9-9-9zM12 8.5l3.5 3.5-3.5 3.5L8.5 12z",
  pause: "M8.5 5.5v13M15.5 5.5v13",
  plan: "M4 20l1-4.5L16 4.5a2.1 2.1 0 0 1 3 0l.5.5a2.1 2.1 0 0 1 0 3L8.5 19zM14.5 6L18 9.5",
  play: "M8 5l11 7-11 7z",
  plus: "M5 12h14M12 5v14",
  privacy: "M12 3.5l7.5 2.5v6c0 4.5-3 7.3-7.5 8.5-4.5-1.2-7.5-4-7.5-8.5V6zM9 12l2.2 2.2L15 10",
  reset: "M19.5 12a7.5 7.5 0 1 1-2.4-5.5L19.5 9M19.5 4v5h-5",
  row: "M3 9h18v6H3zM9 9v6M15 9v6",
  save: "M12 4v11M7.5 10.5L12 15l4.5-4.5M5 19.5h14",
  scores:
    "M7.5 4h9v6a4.5 4.5 0 0 1-9 0zM7.5 6H4c0 3 1.5 4.5 3.5 5M16.5 6H20c0 3-1.5 4.5-3.5 5M12 14.5V20M8.5 20h7",
  settings:
    "M4 7.5h8.5M17.5 7.5H20M15 5a2.5 2.5 0 1 0 .01 0M4 16.5h2.5M11.5 16.5H20M9 14a2.5 2.5 0 1 0 .01 0",
  share: "M12 15V4M8 7.5L12 4l4 3.5M8 11H5.5v9h13v-9H16",
  solution: "M12 4a8 8 0 1 0 .01 0M12 9a3 3 0 1 0 .01 0",
  solver: "M10.5 4a6.5 6.5 0 1 0 .01 0M15.5 15.5l5 5M8 10.5h5M10.5 8v5",
  speech: "M4 9.5h3.5L12 5.5v13l-4.5-4H4zM15.5 9.5a3.5 3.5 0 0 1 0 5M18 6.5a7.5 7.5 0 0 1 0 11",
  star: "M12 3l2.7 5.9 6.3.7-4.7 4.4 1.3 6.3L12 17.1l-5.6 3.2L7.7 14 3 9.6l6.3-.7z",
  undo: "M9 5l-4.5 4.5L9 14M4.5 9.5H14a5 5 0 0 1 0 10h-3",
};

/** @typedef {keyof typeof PATHS} IconName */

/** These turn round where the language is written from the right. */
const POINTING = ["back", "forward", "undo"];

/** @param {IconName} name */
export const icon = (name) =>
  svg(
    "svg",
    {
      class: POINTING.includes(name) ? "icon points" : "icon",
      viewBox: "0 0 24 24",
      "aria-hidden": true,
    },
    svg("path", { d: PATHS[name] }),
  );

/** @type {(picture: IconName, label: string) => Element[]} what a button of a bar holds */
export const face = (picture, label) => [icon(picture), el("span", {}, label)];

/** @param {number} earned out of three */
export function stars(earned) {
  const icons = [1, 2, 3].map((place) => {
    const star = icon("star");
    star.classList.toggle("earned", place <= earned);
    return star;
  });
  return el(
    "span",
    { class: "stars", role: "img", "aria-label": t("common.stars", { stars: earned }) },
    ...icons,
  );
}
