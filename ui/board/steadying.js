/** The two settings for unsteady hands, which decide what a tap or a key on a tile comes to. */

/** A tremor or a bouncing switch repeats sooner than this. */
const REPEAT_MS = 700;

/** @param {Pick<import("../app/app.js").App, "settings" | "slips">} services */
export function createSteadying({ settings, slips }) {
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
    judge(cell, event) {
      const { ignoreRepeats, selectFirst } = settings.current();
      const isRepeat = cell === latest.cell && event.timeStamp - latest.at < REPEAT_MS;
      // A repeat starts no new wait, so steady tapping always gets through.
      if (ignoreRepeats && isRepeat) return "ignore";
      latest = { cell, at: event.timeStamp };
      // A key or a screen reader has gone to the tile already, which is selecting it.
      selected = selectFirst && slips.isByHand(event) && selected !== cell ? cell : -1;
      return selected === cell ? "select" : "press";
    },
  };
}
