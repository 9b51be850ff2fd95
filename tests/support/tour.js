/** A walk through every screen in Chromium, in whichever language `speak` was last given. */

import { HARD, savedHistory, savedRound } from "./games.js";
import { t } from "./languages.js";
import { button } from "./measure.js";
import { title } from "./navigate.js";
import { invoke } from "./shell.js";
import { shortestSolution } from "./tiles.js";

/** A Hard round, some history, and every lesson open at any step. */
export function filesForTour(settings = {}) {
  const history = savedHistory(12)["results.json"];
  const course = { version: 2, lessons: [1, 2, 3, 4, 5, 6, 7, 8, 9] };
  return { ...savedRound("hard", HARD, { settings }), "results.json": { ...history, ...course } };
}

/** Ways about the page that need no English. */
export function guide(page) {
  const choose = (key, values) => button(page, t(key, values)).first().click();
  const untilShown = (selector) => page.locator(selector).first().waitFor();
  async function home() {
    await page.evaluate(() => history.state > 0 && history.go(-history.state));
    await button(page, t("home.allLevels")).waitFor();
  }
  return {
    choose,
    untilShown,
    home,
    /** From Home, by these buttons, to the screen of this name. */
    async open(screen, ...keys) {
      await home();
      for (const key of keys) await choose(key);
      await title(page, t(`common.screens.${screen}`)).waitFor();
    },
    async closeDialog() {
      await page.keyboard.press("Escape");
      await page.getByRole("dialog").waitFor({ state: "detached" });
    },
    async clearBoard() {
      const request = { area: "play", action: { type: "tick" } };
      const { cells, columns } = (await invoke(page, "act", { request })).view.board;
      const rows = Array.from({ length: columns }, (_, row) =>
        cells.slice(row * columns, (row + 1) * columns),
      );
      for (const [row, column] of shortestSolution(rows)) {
        await page
          .locator(".tile")
          .nth((row - 1) * columns + column - 1)
          .click();
      }
      await untilShown(".result:not(.arriving)");
    },
  };
}

async function playing(page, look) {
  const { choose, untilShown, closeDialog, clearBoard } = guide(page);
  await untilShown(".tile");
  await look("play");
  for (const key of ["play.menu", "play.help"]) {
    await choose(key);
    await untilShown("dialog");
    await look(key);
    await closeDialog();
  }
  await choose("commands.names.plan");
  await button(page, t("commands.names.play-plan")).waitFor();
  await look("plan");
  await choose("commands.names.plan");
  await page.keyboard.press("Alt+t");
  await untilShown("dialog");
  await look("a question");
  await choose("play.questions.use-help.accept");
  await page.getByText(t("play.nowAssisted")).first().waitFor({ state: "attached" });
  await choose("board.readAloud");
  await page.keyboard.press("Alt+b");
  await look("read aloud");
  await choose("board.readAloud");
  await page.keyboard.press("F1");
  await untilShown("dialog table");
  await look("keys");
  await closeDialog();

  await clearBoard();
  await look("a cleared board");
  await choose("result.review");
  await choose("review.allSteps");
  await look("review");
  await choose("common.back");
  await untilShown(".result:not(.arriving)");
  await choose("play.nextBoard");
  await untilShown(".controls:not([hidden])");
  await clearBoard();
  await look("result");
}

async function choosing(page, look) {
  const { choose, untilShown, home, open, clearBoard } = guide(page);
  await home();
  await look("home");
  await choose("daily.board");
  await untilShown(".tile");
  await look("daily board");
  await clearBoard();
  await look("daily result");
  await open("daily", "home.otherDays");
  await look("daily");
  await open("free-play", "common.screens.free-play");
  await choose("form.more");
  await look("free play");
  await choose("form.presets.alternating");
  await choose("freePlay.play");
  await untilShown(".turn:not(:empty)");
  await look("alternating");
  for (const chapter of ["long-chases", "three-states", "cube"]) {
    await open("levels", "home.allLevels");
    await look("levels");
    await choose(`common.chapters.${chapter}`);
    await title(page, t(`common.chapters.${chapter}`)).waitFor();
    await look(`${chapter} chapter`);
    await page.locator(".level").first().click();
    await untilShown(".tile:not([hidden])");
    await look(`${chapter} level`);
  }
}

async function learning(page, look) {
  const { choose, open } = guide(page);
  await open("how-to-play", "common.screens.learn", "common.screens.how-to-play");
  await look("how to play");
  await open("learn", "common.screens.learn");
  await look("learn");
  const { lessons } = (
    await invoke(page, "act", { request: { area: "learn", action: { type: "show" } } })
  ).view;
  for (const { place, steps } of lessons) {
    await page
      .locator(".lesson-badge")
      .nth(place - 1)
      .click();
    for (let number = 1; number <= steps; number++) {
      await page
        .getByText(t("learn.step", { number, steps }))
        .first()
        .waitFor({ state: "attached" });
      await look(`lesson ${place}, step ${number}`);
      if (number < steps) await page.keyboard.press("Alt+.");
    }
    await choose("common.back");
  }
}

async function solving(page, look) {
  const { choose, untilShown, open } = guide(page);
  await open("solve", "common.screens.solve");
  await look("solve");
  await open("patterns", "common.screens.solve", "common.screens.patterns");
  await choose("scores.chartTable");
  await untilShown("tbody");
  await look("patterns");
  await open("solver", "common.screens.solve", "common.screens.solver");
  await look("solver rules");
  await choose("paste.openLong");
  await page.locator("textarea:visible").fill("101\n01");
  await choose("paste.options");
  await look("solver paste");
  await page.locator("textarea:visible").fill(HARD[0].replaceAll("/", "\n"));
  await choose("paste.use");
  for (const step of ["lights", "solution", "checklist"]) {
    await choose(`solver.steps.${step}`);
    await button(page, t(`solver.steps.${step}`))
      .and(page.locator("[aria-pressed=true]"))
      .waitFor();
    await look(`solver ${step}`);
  }
}

/** @param {(where: string) => Promise<unknown>} look is called at each stop */
export async function tour(page, look) {
  for (const part of [playing, choosing, learning, solving]) await part(page, look);
  const { choose, untilShown, open } = guide(page);
  await open("me", "common.screens.me");
  await look("me");
  for (const screen of ["settings", "accessibility", "privacy", "scores"]) {
    await open(screen, "common.screens.me", `common.screens.${screen}`);
    await look(screen);
  }
  await choose("common.modes.warm-up");
  await untilShown(".pager:not([hidden])");
  await look("history");
}
