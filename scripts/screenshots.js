/** The pictures that `scripts/screenshots` takes. */

import { launchApp } from "../tests/support/app.js";
import { HARD, savedHistory, savedRound } from "../tests/support/games.js";
import { clearBoard, FIRST_TILE } from "../tests/support/playing.js";

async function picture(name, { theme, size, kind = "hard" }, pose) {
  const boards = [
    { lights: HARD[0], ms: 14_000 },
    { lights: HARD[1], ms: 101_000 },
  ];
  const dealt = kind === "hard" ? boards : boards.slice(0, 1);
  const files = savedRound(kind, dealt, { settings: { theme }, helpExplained: true });
  const app = await launchApp(null, { files: { ...files, ...savedHistory(1) } });
  await app.resize(...size);
  await app.untilFocus(FIRST_TILE);
  await pose(app);
  await app.until(() => app.evaluate(() => document.getAnimations().length === 0), "stillness");
  await app.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn))));
  await app.screenshot(`docs/images/${name}.png`);
  await app.close();
}

const PHONE = [360, 720];

await picture("play", { theme: "dark", size: [960, 600] }, async (app) => {
  await app.keys("ArrowDown", "ArrowDown", "ArrowRight", "ArrowRight");
  await app.untilFocus(/^Row 3, column 3/);
});

await picture("home", { theme: "light", size: PHONE }, async (app) => {
  await app.keys("Escape");
  await app.untilText("All levels");
});

await picture("plan", { theme: "dark", size: PHONE, kind: "practice" }, async (app) => {
  await app.keys("Alt+i", "ArrowDown", "ArrowRight", "Enter", "End", "Enter");
  await app.untilText("The plan has 2 presses.");
});

await picture("result", { theme: "dark", size: PHONE }, async (app) => {
  await clearBoard(app);
  await app.keys("Enter");
  await app.untilFocus(FIRST_TILE);
  await app.keys("Enter", "Enter");
  await app.untilText("Presses 2");
  await clearBoard(app);
});

await picture("coach", { theme: "high-contrast", size: PHONE }, async (app) => {
  await app.keys("Alt+t");
  await app.untilFocus(/press next$/);
});
