/** A sign for each day's rule, drawn like the app's icons. */

import { svg } from "../../app/dom.js";
import { icon } from "../../parts/icons.js";

/** @type {Record<Rust.Twist, string>} */
const PATHS = {
  "wrap-round": "M4 12a5 5 0 0 1 5-5h11M17 4l3 3-3 3M20 12a5 5 0 0 1-5 5H4M7 14l-3 3 3 3",
  holes:
    "M6 4h12a2 2 0 0 1 2 2v12a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2M12 8.5a3.5 3.5 0 1 0 .01 0",
  hexagons: "M12 3l7.8 4.5v9L12 21l-7.8-4.5v-9z",
  "three-states": "M12 3.5a8.5 8.5 0 1 0 .01 0M12 3.5V12l7.3 4.3M12 12l-7.3 4.3",
  knights: "M7 20.5h12c0-9-1-14.5-8-15.5V3L5 11.5 7 14l5-2.5c0 4-5 4.5-5 9",
  "lit-only":
    "M12 8a4 4 0 1 0 .01 0M12 2.5v2M12 19.5v2M2.5 12h2M19.5 12h2M5.3 5.3l1.4 1.4M17.3 17.3l1.4 1.4M5.3 18.7l1.4-1.4M17.3 6.7l1.4-1.4",
  cube: "M12 3l7.8 4.5v9L12 21l-7.8-4.5v-9zM4.2 7.5L12 12l7.8-4.5M12 12v9",
};

/** @param {Rust.Day} day */
export const sign = ({ twist }) =>
  twist
    ? svg(
        "svg",
        { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true },
        svg("path", { d: PATHS[twist] }),
      )
    : icon("around");
