/** How much time the page sees between taps or clicks. These functions run in the page. */

/**
 * A test taps a new button sooner than anyone could read it, and the page would rightly ignore
 * that as the second half of a double tap, but only on a fast enough machine. This has every tap
 * seem to begin a minute late. It may be run at any time, and more than once.
 */
export function keepTapsSingle() {
  if (window.tapsKeptSingle) return;
  window.tapsKeptSingle = true;
  const delay = (event) =>
    Object.defineProperty(event, "timeStamp", { value: event.timeStamp + 60_000 });
  addEventListener("pointerdown", delay, true);
}

/** However slow the machine, each tap seems to begin `window.tapGap` ms after the last one ended. */
export function spaceTaps() {
  let now = 0;
  window.tapGap = 60_000;
  const stamp = (event) => {
    if (event.type === "pointerdown") now += window.tapGap;
    Object.defineProperty(event, "timeStamp", { value: now });
  };
  for (const type of ["pointerdown", "click"]) addEventListener(type, stamp, true);
}
