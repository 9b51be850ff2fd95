/** Tells Rust whether the board can be seen, which is when its clock runs, and asks the time. */

import { playWords as words } from "../../words/play.js";

const RETRY_MS = 1000;

/** Fewer failures in a row than this are mended without a word. */
const FAILURES_TO_TELL = 3;

/**
 * @param {import("../../app/app.js").App} app
 * @param {(view: Rust.PlayView) => void} draw
 */
export function createClock({ announcer, door, presence }, draw) {
  let isOpen = false;
  let tick = 0;
  let retry = 0;
  let failures = 0;

  const sight = () => (isOpen && presence.isInView() ? "show" : "hide");

  /** @param {"tick" | "show" | "hide"} type */
  async function send(type) {
    try {
      const { view } = await door.act("play", { type });
      failures = 0;
      return view;
    } catch (error) {
      // What was lost may have been a show or a hide, and either does a tick's work too.
      clearTimeout(retry);
      retry = setTimeout(() => refresh(sight()), RETRY_MS);
      if (++failures === FAILURES_TO_TELL) announcer.say(words.clockFailing);
      throw error;
    }
  }

  /** @param {"tick" | "show" | "hide"} type a failure is left to the retry */
  const refresh = (type) => send(type).then(draw, () => {});

  presence.onChange(() => isOpen && refresh(sight()));

  return {
    async open() {
      isOpen = true;
      draw(await send(sight()));
    },
    close() {
      isOpen = false;
      refresh(sight());
    },
    /** @param {Rust.PlayView} view the latest, from which the next tick is timed */
    follow({ running, ms }) {
      clearTimeout(tick);
      if (running) tick = setTimeout(() => refresh("tick"), 1010 - (ms % 1000));
    },
  };
}
