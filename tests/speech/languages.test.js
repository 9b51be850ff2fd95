/** Playing by ear in another language. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { sentence } from "../../ui/words/common.js";
import { savedRound, WARM_UP } from "../support/games.js";
import { t as say, speak } from "../support/languages.js";
import { systemIn } from "../support/locales.js";
import { listenToApp } from "../support/orca.js";
import { keysToPress, shortestSolution } from "../support/tiles.js";

const heard = (...texts) =>
  new RegExp(texts.map((text) => text.replace(/[.()]/g, "\\$&")).join(".*"), "i");

test("on a Spanish system, a Warm-up is cleared knowing only what Orca says", async (t) => {
  speak("es");
  const orca = await listenToApp(t, {
    files: savedRound("warm-up", [WARM_UP]),
    env: systemIn(t, "es_ES"),
  });
  await orca.hear(
    heard("fila 1, columna 1", say("common.modes.warm-up"), say("board.lit", { count: 7 })),
  );

  const [spoken] = await orca.say("Alt+b", /Fila 1: .*Fila 3: [^.]+\./);
  const board = [...spoken.matchAll(/Fila \d: ([^.]+)/g)].map(([, row]) =>
    ["1", "2", "3"].map((column) => row === say("board.allLights") || row.includes(column)),
  );
  const [first, ...rest] = shortestSolution(board);
  await orca.say(
    keysToPress([first]),
    heard(sentence(say("board.off")), say("board.lit", { count: 4 })),
  );
  await orca.say(
    keysToPress(rest),
    heard(say("commands.names.new-round"), say("play.par.cleared", { count: 3, par: 3 })),
  );
  assert.doesNotMatch(await orca.settle(), /push button|row|press/i);
});
