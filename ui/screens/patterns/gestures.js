/** Wheel, drag, pinch and double click on a picture. Points are shares of its side. */

/**
 * @typedef {object} Movable
 * @property {(factor: number, point: number[]) => void} zoom
 * @property {(across: number, down: number) => void} pan
 * @property {() => boolean} isWhole
 */

/** Pixels of scrolling that double the zoom, and what a pixel, a line and a page each count for. */
const WHEEL_DOUBLING = 240;
const WHEEL_UNITS = [1, 33, 240];
/** A pinch on a trackpad arrives as Control with a wheel that turns slowly. */
const TRACKPAD_GAIN = 3;

/** @type {(element: HTMLElement, picture: Movable) => void} */
export function listenForGestures(element, { zoom, pan, isWhole }) {
  /** @type {Map<number, number[]>} where each pointer that is down was last */
  const pointers = new Map();

  /** @param {MouseEvent} event */
  function pointOf({ clientX, clientY }) {
    const { left, top, width } = element.getBoundingClientRect();
    return [(clientX - left) / width, (clientY - top) / width];
  }

  /** The middle of the first two pointers, and how far apart they are. */
  function grip() {
    const [[x1, y1], [x2, y2] = [x1, y1]] = pointers.values();
    return { x: (x1 + x2) / 2, y: (y1 + y2) / 2, spread: Math.hypot(x2 - x1, y2 - y1) };
  }

  element.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    element.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, pointOf(event));
  });
  element.addEventListener("pointermove", (event) => {
    if (!pointers.has(event.pointerId)) return;
    const before = grip();
    pointers.set(event.pointerId, pointOf(event));
    const now = grip();
    if (before.spread > 0 && now.spread > 0) zoom(now.spread / before.spread, [before.x, before.y]);
    pan(before.x - now.x, before.y - now.y);
  });
  for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
    element.addEventListener(type, (event) => pointers.delete(event.pointerId));
  }
  // One finger may scroll the page past a whole picture. Other moves are kept from the web view:
  // iOS would scroll by two fingers, and Chromium would swallow the tap that follows a flick.
  /** @param {TouchEvent} event */
  const keep = (event) => {
    if (event.cancelable && (event.touches.length > 1 || !isWhole())) event.preventDefault();
  };
  element.addEventListener("touchmove", keep, { passive: false });
  element.addEventListener("dblclick", (event) => zoom(2, pointOf(event)));
  element.addEventListener(
    "wheel",
    (event) => {
      // With nothing left to zoom out of, the wheel scrolls the page.
      if (event.deltaY > 0 && isWhole() && !event.ctrlKey) return;
      event.preventDefault();
      const turn =
        event.deltaY * WHEEL_UNITS[event.deltaMode] * (event.ctrlKey ? TRACKPAD_GAIN : 1);
      zoom(2 ** -Math.max(-1, Math.min(turn / WHEEL_DOUBLING, 1)), pointOf(event));
    },
    { passive: false },
  );
}
