/** A cube on a flat screen: one face with its neighbours' edges, and the whole net in small. */

import { el, setAttributes, setChildren, setText } from "../app/dom.js";
import { capitalised, t } from "../words/messages.js";
import { stepOnScreen, tilesInView, WAYS } from "./facing.js";
import { animate, boardPicture } from "./lamps.js";
import { frameOf, setNumbers } from "./placing.js";
import { faceCells, facesOf, marksOn, placeOnFace, readFace, sideOf, totalOf } from "./reading.js";
import { onSwipe } from "./swiping.js";

/** Where row 1 lies on a face that has turned clockwise by one quarter, two or three. */
const SPINS = /** @type {const} */ (["right", "bottom", "left"]);

/** @typedef {Pick<import("../app/app.js").App, "announcer" | "queue" | "slips">} Services */
/** @typedef {import("./facing.js").Facing} Facing */

/**
 * @typedef {object} Cursor
 * @property {number} current
 * @property {(cell: number) => void} focus
 * @property {(cell: number) => void} setCurrent
 */

/** Between a face and the edges round it, in tiles. */
const SEAM = 0.1;

/**
 * @param {Services} app
 * @param {Rust.BoardView} first
 * @param {Cursor & Record<"room" | "casing" | "grid", HTMLElement> & { tiles: HTMLElement[] }} parts
 */
export function createCube(app, first, { room, casing, grid, tiles, current, focus, setCurrent }) {
  let view = first;
  const side = sideOf(view);
  const extent = side + 2 + 2 * SEAM;
  const net = frameOf(view, tiles.length);
  /** @type {Facing} */
  let facing = { face: view.layout.faces[current] ?? "front", spin: 0 };
  let target = -1;
  let seen = tilesInView(view, facing);

  const name = el("span", { class: "face-name", "aria-hidden": true });
  const numbers = el("span", { class: "face-numbers", "aria-hidden": true });
  const picture = el("span");
  const frame = el("span", { class: "net-frame" });
  const small = el("button", { type: "button", class: "net" }, picture, frame);
  const listening = new AbortController();

  /** @param {Rust.Face} face */
  const middleOf = (face) => faceCells(view, face)[(side * side) >> 1];

  /** @param {Rust.Face} face its centre on the net */
  function centreOf(face) {
    const spot = net.spots[faceCells(view, face)[0]] ?? { x: 0, y: 0 };
    return { x: spot.x + (side - 1) / 2, y: spot.y + (side - 1) / 2 };
  }

  /** @param {import("./facing.js").Seen} tile */
  function spotOf({ x, y, edge }) {
    const [across, down] = edge === undefined ? [0, 0] : WAYS[edge];
    return { x: extent / 2 + x + across * SEAM, y: extent / 2 + y + down * SEAM };
  }

  /** Each row and column is numbered in the seam at its start, whichever way the face lies. */
  function drawNumbers() {
    /** @type {(text: string, tile: import("./facing.js").Seen, heading: number) => HTMLElement} */
    function label(text, tile, heading) {
      const [across, down] = WAYS[(heading + facing.spin) % 4].map((way) => way * (0.5 + SEAM));
      const { x, y } = spotOf(tile);
      const element = el("span", { "data-line": text });
      setNumbers(element, { x: x + across, y: y + down });
      return element;
    }
    const labels = [...seen].flatMap(([cell, tile]) => {
      if (tile.edge !== undefined) return [];
      const { row, column } = placeOnFace(view, cell);
      return [
        column === 0 && label(t("board.shortRow", { number: row + 1 }), tile, 3),
        row === 0 && label(t("board.shortColumn", { number: column + 1 }), tile, 0),
      ];
    });
    setChildren(numbers, ...labels);
  }

  /** @param {Facing} next */
  function show(next) {
    facing = next;
    seen = tilesInView(view, facing);
    for (const [cell, tile] of tiles.entries()) {
      const here = seen.get(cell);
      setAttributes(tile, { hidden: !here, "data-edge": here?.edge });
      if (here) setNumbers(tile, spotOf(here));
    }
    setText(name, capitalised(t(`board.faces.${facing.face}`)));
    setNumbers(frame, { ...centreOf(facing.face), spin: facing.spin });
    drawNumbers();
  }

  /**
   * @param {Facing} next
   * @param {number} [edge] where it comes from, if it is a neighbour
   */
  function roll(next, edge) {
    show(next);
    const [across, down] = WAYS[edge ?? 1];
    const depth = grid.offsetWidth / 3;
    /** @param {number} angle */
    const turned = (angle) =>
      `perspective(${depth * 9}px) translateZ(${-depth}px) ` +
      `rotate3d(${-down}, ${across}, 0, ${angle}deg) translateZ(${depth}px)`;
    const frames = [{ transform: turned(60), opacity: 0.2 }, { transform: turned(0) }];
    animate(grid, frames, { duration: 220, easing: "ease-out" });
  }

  /** @param {number} cell */
  function turnTo(cell) {
    const face = view.layout.faces[cell];
    if (!face || face === facing.face) return "";
    const { spin = 0, edge } = seen.get(cell) ?? {};
    roll({ face, spin }, edge);
    return spin === 0 ? "" : t(`board.spins.${SPINS[spin - 1]}`);
  }

  /** @param {Rust.Face} face shown upright, as on the net */
  function stand(face) {
    const edge = [...seen].find(([cell]) => view.layout.faces[cell] === face)?.[1].edge;
    if (face !== facing.face || facing.spin !== 0) roll({ face, spin: 0 }, edge);
  }

  /**
   * Turns to the one tile that a screen points at, such as the next on a checklist. While focus is
   * on the tiles the player is doing the turning, and the net shows where it is.
   *
   * @param {import("./reading.js").Marks[]} marks
   */
  function followTarget(marks) {
    const counts = marks.find(({ style }) => style === "target")?.counts ?? [];
    const before = target;
    target = totalOf(counts) === 1 ? counts.indexOf(1) : -1;
    const face = view.layout.faces[target];
    if (!face || target === before || grid.contains(document.activeElement)) return;
    stand(face);
    setCurrent(target);
  }

  /** @param {MouseEvent} event the face nearest to a tap on the net */
  function faceAt({ clientX, clientY }) {
    const { left, top, width } = picture.getBoundingClientRect();
    const [x, y] = [clientX - left, clientY - top].map((at) => (at * net.width) / width);
    /** @param {Rust.Face} face */
    const distance = (face) => Math.hypot(centreOf(face).x - x, centreOf(face).y - y);
    return facesOf(view).reduce((a, b) => (distance(b) < distance(a) ? b : a));
  }

  /** A key or a screen reader points at no face, so it goes through them in turn, and hears each. */
  function turnToNext() {
    const faces = facesOf(view);
    const face = faces[(faces.indexOf(facing.face) + 1) % faces.length];
    stand(face);
    setCurrent(middleOf(face));
    app.announcer.sayUnseen(readFace(view, face));
  }

  small.addEventListener("click", (event) => {
    if (!app.slips.isByHand(event)) return app.queue.add(turnToNext);
    const face = faceAt(event);
    app.queue.add(() => {
      stand(face);
      focus(middleOf(face));
    });
  });

  /** @param {number} heading of the finger, which drags in the face from the other side */
  function drag(heading) {
    const [cell] = [...seen].find(([, { edge }]) => edge === (heading + 2) % 4) ?? [];
    if (cell === undefined) return;
    turnTo(cell);
    focus(middleOf(facing.face));
  }
  onSwipe(grid, (heading) => app.queue.add(() => drag(heading)), listening.signal);

  setAttributes(small, { "aria-label": t("board.turnCube") });
  setNumbers(casing, { columns: extent, rows: extent, side });
  setNumbers(small, { "net-columns": net.width, "net-rows": net.height });
  room.classList.remove("dense");
  grid.append(numbers);
  casing.append(name, small);
  show(facing);

  return {
    turnTo,
    /** @type {(next: Rust.BoardView, marks: import("./reading.js").Marks[], chosen: number) => void} */
    draw(next, marks, chosen) {
      view = next;
      followTarget(marks);
      const links = [
        marksOn(view, "outline", "", view.reach[chosen] ?? []),
        marksOn(view, "target", "", [chosen]),
      ];
      setChildren(picture, boardPicture(view, { marks: [...marks, ...links] }));
    },
    /** @type {import("./moving.js").Step} */
    step(cell, heading) {
      turnTo(cell);
      return stepOnScreen(view, facing.spin, cell, heading);
    },
    remove() {
      listening.abort();
      for (const part of [name, numbers, small]) part.remove();
    },
  };
}
