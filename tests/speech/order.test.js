/** Playing by ear where only lit tiles can be pressed. */

import { test } from "node:test";
import { message } from "../support/dialect.js";
import { LIT_ONLY, savedRound } from "../support/games.js";
import { listenToApp } from "../support/orca.js";
import { keysToPress } from "../support/tiles.js";

test("a lit-only board says its rule, refuses a dark tile, and is cleared from what is heard", async (t) => {
  const files = savedRound("practice", [LIT_ONLY], { helpExplained: true });
  const orca = await listenToApp(t, { files });
  await orca.hear(/Row 1, column 1, on.*Only a lit tile can be pressed\..*Par 9\. 1 lit\./);
  await orca.say("ArrowRight", /Row 1, column 2, off/);
  await orca.settle();
  await orca.sayOnly("Space", message("That tile is dark. Only a lit tile can be pressed."));

  await orca.say("Alt+o", /Row 1, column 1, on, press as step.*9 presses, in the numbered order/);
  let next = [1, 1];
  for (let left = 8; left > 0; left--) {
    const named = new RegExp(`${left} press(?:es)? left\\. Press row (\\d), column (\\d) next`);
    const [, ...place] = await orca.say(keysToPress([next]), named);
    next = place.map(Number);
  }
  await orca.say(keysToPress([next]), /cleared in 9 presses, par 9/);
});
