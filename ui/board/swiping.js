/** Telling a swipe across some tiles from a tap on one of them. */

/** A swipe crosses at least this share of the element, so that an unsteady tap is still a tap. */
const LEAST_SHARE = 1 / 8;

/** A finger that has moved no further than this, in pixels, may yet be tapping. */
const TAP_DRIFT = 12;

/**
 * @param {HTMLElement} element
 * @param {(heading: number) => void} handle hears of a swipe up, right, down or left, as 0 to 3
 * @param {AbortSignal} signal
 */
export function onSwipe(element, handle, signal) {
  /** @type {PointerEvent | undefined} */
  let down;
  let hasSwiped = false;

  /** @param {PointerEvent} event a second finger makes it a pinch */
  function begin(event) {
    down = event.isPrimary && event.button === 0 ? event : undefined;
    hasSwiped = false;
  }

  /** @param {PointerEvent} event */
  function end({ clientX, clientY }) {
    if (!down) return;
    const [across, fall] = [clientX - down.clientX, clientY - down.clientY];
    down = undefined;
    hasSwiped = Math.hypot(across, fall) >= element.offsetWidth * LEAST_SHARE;
    if (!hasSwiped) return;
    if (Math.abs(across) > Math.abs(fall)) handle(across > 0 ? 1 : 3);
    else handle(fall > 0 ? 2 : 0);
  }

  /**
   * Chromium takes a swipe for a fling even where nothing scrolls, and the next tap for stopping it.
   *
   * @param {TouchEvent} event
   */
  function claim(event) {
    if (!down || !event.cancelable) return;
    const across = Math.abs(event.touches[0].clientX - down.clientX);
    const fall = Math.abs(event.touches[0].clientY - down.clientY);
    const scrolls = fall > across && getComputedStyle(element).touchAction.includes("pan-y");
    if (Math.hypot(across, fall) > TAP_DRIFT && !scrolls) event.preventDefault();
  }

  /** @param {MouseEvent} click a mouse sends one even after a drag */
  function dropClick(click) {
    if (hasSwiped && click.detail > 0) click.stopPropagation();
    hasSwiped = false;
  }

  element.addEventListener("pointerdown", begin, { signal });
  element.addEventListener("touchmove", claim, { signal, passive: false });
  addEventListener("pointerup", end, { signal });
  addEventListener("pointercancel", () => (down = undefined), { signal });
  element.addEventListener("click", dropClick, { signal, capture: true });
}
