/** A hint's reason, and par played out, by ear. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { message } from "../support/dialect.js";
import { savedRound } from "../support/games.js";
import { listenToApp } from "../support/orca.js";

test("a first hint says its tile and its reason once, and par is said a press at a time", async (t) => {
  const files = savedRound("practice", ["11000/10000/00000/00001/00011"]);
  const orca = await listenToApp(t, { files });
  await orca.hear(/Row 1, column 1, on.*Par 2\./);
  await orca.say("Alt+h", /no personal best.*Cancel push button/);
  await orca.say("Tab", /Use hint/);
  await orca.sayOnce("Enter", /This shape stands alone, and one press here clears it\./);
  assert.deepEqual(orca.heard().match(/Row \d[^|]*push button/g), [
    "Row 1, column 1, on, hint push button",
  ]);
  await orca.say("Enter", /3 lit/);
  await orca.sayOnce("Alt+h", /Row 5, column 5, on, hint.*This press clears the board\./);
  await orca.say("Enter", /Retry push button/);
  await orca.settle();

  await orca.choose("Review", "Tab", /Next push button.*Review\./);
  await orca.choose("Watch par", "Shift+Tab", /column 5\. Cleared in 2 presses\.$/);
  const said = (await orca.settle()).split(" | ");
  assert.equal(said[0], "Pause push button.");
  assert.deepEqual(said.slice(-2), [
    message("Row 1, column 1."),
    message("Row 5, column 5. Cleared in 2 presses."),
  ]);
});
