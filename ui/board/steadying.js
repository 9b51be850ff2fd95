/** The two settings for unsteady hands, which decide what a tap or a key on a tile comes to. */

/** A tremor or a bouncing switch repeats sooner than this. */
const REPEAT_MS = 700;

/** @param {import("../app/settings.js").Settings} settings */
export function createSteadying(settings) {
  let latest = { cell: -1, at: 0 };
  let selected = -1;
  return {
    selected: () => selected,
    deselect() {
      selected = -1;
    },
    /**
     * @param {number} cell
     * @param {UIEvent} event
     * @returns {"ignore" | "select" | "press"}
     */
    judge(cell, { timeStamp, detail, type }) {
      const { ignoreRepeats, selectFirst } = settings.current();
      const isRepeat = cell === latest.cell && timeStamp - latest.at < REPEAT_MS;
      latest = { cell, at: timeStamp };
      if (ignoreRepeats && isRepeat) return "ignore";
      // A key or a screen reader has gone to the tile already, which is selecting it.
      const isTap = type === "click" && detail > 0;
      selected = selectFirst && isTap && selected !== cell ? cell : -1;
      return selected === cell ? "select" : "press";
    },
  };
}
