/** Opening and working the Solver in Chromium, on a small phone. */

import { openPage } from "./browser.js";
import { savedRound, WARM_UP } from "./games.js";
import { button, untilFocus } from "./measure.js";
import { openScreen } from "./navigate.js";

const PHONE = { width: 320, height: 560, touch: true, reducedMotion: "reduce" };

export async function openSolver(t, settings = {}, options = {}) {
  const files = savedRound("warm-up", [WARM_UP], { settings });
  const opened = await openPage(t, { ...PHONE, files, ...options });
  await openScreen(opened.page, "Solver");
  await untilFocus(button(opened.page, "Classic"));
  return opened;
}

export const textbox = (page, name) => page.getByRole("textbox", { name });

export const choose = (page, name, label) =>
  page.getByRole("combobox", { name }).selectOption({ label });

export async function paste(page, text) {
  await button(page, "Board").tap();
  await button(page, "Paste").tap();
  await textbox(page, "A board or a share code").fill(text);
}
