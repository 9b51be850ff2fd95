/**
 * Tells Rust whether the board can be seen, which is when its clock runs, and keeps the time on show
 * true between Rust's answers.
 */

import { clock } from "../../words/common.js";
import { t } from "../../words/messages.js";

/** Rust takes a silence of over five seconds for sleep, and does not count it. */
const TICK_MS = 3000;

/**
 * Left alone for this long, the clock shows whole minutes until the player is back. Every second
 * that it draws costs a frame of the whole window.
 */
const REST_AFTER_MS = 60_000;

const RETRY_MS = 1000;

/** Fewer failures in a row than this are mended without a word. */
const FAILURES_TO_TELL = 3;

/**
 * @param {import("../../app/app.js").App} app
 * @param {object} screen
 * @param {(view: Rust.PlayView) => void} screen.draw
 * @param {(text: string) => void} screen.showTime
 */
export function createClock({ announcer, door, presence, settings }, { draw, showTime }) {
  let isOpen = false;
  let latest = { ms: 0, running: false, at: 0 };
  let stirredAt = performance.now();
  let tick = 0;
  let second = 0;
  let retry = 0;
  let failures = 0;

  const sight = () => (isOpen && presence.isInView() ? "show" : "hide");

  const now = () => latest.ms + (latest.running ? performance.now() - latest.at : 0);

  const isResting = () => latest.running && performance.now() - stirredAt > REST_AFTER_MS;

  function keepTimeShown() {
    const ms = now();
    showTime(isResting() ? t("play.minutes", { minutes: Math.floor(ms / 60_000) }) : clock(ms));
    clearTimeout(second);
    // While it rests, the ticks are often enough.
    if (latest.running && !isResting() && !settings.current().hideClock) {
      second = setTimeout(keepTimeShown, 1010 - (ms % 1000));
    }
  }

  function stir() {
    const wasResting = isResting();
    stirredAt = performance.now();
    if (wasResting) keepTimeShown();
  }

  /** @param {Rust.PlayView} view the latest, from which the next tick is timed */
  function follow({ running, ms }) {
    latest = { ms, running, at: performance.now() };
    keepTimeShown();
    clearTimeout(tick);
    if (running) tick = setTimeout(() => send("tick").then(follow, () => {}), TICK_MS);
  }

  /** @param {"tick" | "show" | "hide"} type */
  async function send(type) {
    try {
      const { view } = await door.act("play", { type });
      failures = 0;
      return view;
    } catch (error) {
      // What was lost may have been a show or a hide, and either does a tick's work too.
      clearTimeout(retry);
      retry = setTimeout(reportSight, RETRY_MS);
      if (++failures === FAILURES_TO_TELL) announcer.say(t("play.clockFailing"));
      throw error;
    }
  }

  /** A failure is left to the retry. */
  const reportSight = () => send(sight()).then(draw, () => {});

  presence.onChange(() => isOpen && reportSight());
  for (const type of ["keydown", "pointerdown", "pointermove", "focusin"]) {
    addEventListener(type, stir, true);
  }

  return {
    now,
    follow,
    async open() {
      isOpen = true;
      draw(await send(sight()));
    },
    close() {
      isOpen = false;
      reportSight();
    },
  };
}
