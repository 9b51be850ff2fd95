/** Steps that follow one another by themselves, and the button that starts and stops them. */

import { setAttributes, setChildren } from "../../app/dom.js";
import { reducedMotion } from "../../board/lamps.js";
import { icon } from "../../parts/icons.js";
import { t } from "../../words/messages.js";

/** Each step stays for as long as its message takes to say, so that speech never falls behind. */
const MS_A_LETTER = 100;
const LEAST_MS = 1500;

/**
 * @param {import("../../app/app.js").App} app
 * @param {() => string | undefined} advance makes a step and gives what it said, unless it was the last
 */
export function createPlayback(app, advance) {
  const button = app.commands.button("pause");
  button.classList.add("playback");
  /** @type {number | undefined} */
  let timer;

  function draw() {
    const name = timer === undefined ? "play" : "pause";
    if (button.ariaLabel === t(`review.${name}`)) return;
    setAttributes(button, { "aria-label": t(`review.${name}`), title: t(`review.${name}`) });
    setChildren(button, icon(name));
  }

  function stop() {
    clearTimeout(timer);
    timer = undefined;
    draw();
  }

  /** @param {string} said what has to be heard before the first step */
  function start(said) {
    clearTimeout(timer);
    const step = () => {
      const message = advance();
      if (message === undefined || reducedMotion.matches) stop();
      else start(message);
    };
    timer = setTimeout(step, Math.max(LEAST_MS, MS_A_LETTER * said.length));
    draw();
  }

  draw();
  app.presence.onChange(() => app.presence.isInView() || stop());
  return {
    button,
    start,
    stop,
    isOffered: () => !reducedMotion.matches,
    isRunning: () => timer !== undefined,
  };
}
