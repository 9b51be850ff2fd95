/** The face of a switch, which shows what it reaches without being pointed at. */

import { el, setAttributes, setChildren, svg } from "../app/dom.js";
import { frameOf } from "./placing.js";
import { switchAt, weightOf } from "./reading.js";

/** A map is no smaller than this many lights across, so that one or two are not drawn huge. */
const LEAST_MAP = 3;

/** @type {(view: Rust.BoardView, from: number) => SVGElement} the lights, with its own filled in */
function map(view, from) {
  const { width, height, spots } = frameOf(view, view.cells.length);
  const dots = spots.flatMap((spot, cell) => {
    if (!spot || view.cells[cell] === null) return [];
    const by = weightOf(view, from, cell);
    const at = { cx: spot.x, cy: spot.y };
    if (by === 0) return svg("circle", { ...at, r: 0.2 });
    if (by === 1) return svg("circle", { ...at, r: 0.42, class: "on" });
    return svg("text", { x: spot.x, y: spot.y, dy: "0.36em", class: "on" }, `${by}`);
  });
  const spare = Math.max(0, LEAST_MAP - width);
  return svg("svg", { viewBox: `${-spare / 2} 0 ${width + spare} ${height}` }, ...dots);
}

/** @param {"row" | "column"} line which it points along */
const pointer = (line) =>
  svg(
    "svg",
    { viewBox: "0 0 24 24" },
    svg("path", { d: line === "row" ? "M19 12H5m6-6-6 6 6 6" : "M12 19V5m-6 6 6-6 6 6" }),
  );

/**
 * @param {HTMLElement[]} tiles
 * @returns {(view: Rust.BoardView) => void} draws those that are switches
 */
export function createSwitches(tiles) {
  let drawn = "";
  return (view) => {
    const content = JSON.stringify([view.reach, view.weights, view.cells.map((s) => s === null)]);
    if (content === drawn) return;
    drawn = content;
    for (const [index, tile] of tiles.entries()) {
      const name = switchAt(view, index);
      const cap = tile.firstElementChild;
      if (!name || !cap) continue;
      setAttributes(tile, { "data-switch": name.type });
      setAttributes(cap, { "aria-hidden": true });
      if (name.type !== "button") setChildren(cap, pointer(name.type));
      else setChildren(cap, map(view, index), el("b", { "data-number": name.number + 1 }));
    }
  };
}
