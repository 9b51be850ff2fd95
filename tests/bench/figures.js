/** What both benchmarks of the page work out. */

export const percentile = (values, share) =>
  [...values].sort((a, b) => a - b)[Math.ceil(share * values.length) - 1];

export const median = (values) => percentile(values, 0.5);

export const sum = (values) => values.reduce((a, b) => a + b);

/** The cells of a table's row: the median, what 95% are within, and the slowest. */
export const spread = (times) =>
  [0.5, 0.95, 1].map((share) => `${percentile(times, share).toFixed(0)} ms`).join(" | ");

/** Runs in the page. It times each key until a tile changes, or else until `window.errand` is done. */
export function timeKeys() {
  window.times = [];
  let pressed;
  const done = () => {
    if (pressed) window.times.push(performance.now() - pressed);
    pressed = undefined;
  };
  if (!window.errand) {
    const changes = { subtree: true, attributeFilter: ["data-state"] };
    new MutationObserver(done).observe(document.querySelector(".tiles"), changes);
  }
  const start = () => {
    pressed = performance.now();
    window.errand?.().then(done);
  };
  addEventListener("keydown", start, true);
}
