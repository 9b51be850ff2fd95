import assert from "node:assert/strict";
import { test } from "node:test";

test("the method that How to play gives for 3×3 clears every board", () => {
  // A row is three bits. Pressing some of its tiles flips those and the ones beside them.
  const spread = (presses) => (presses ^ (presses << 1) ^ (presses >> 1)) & 7;
  function lastRow(rows, first) {
    let [above, here] = [0, first];
    for (const lit of rows) [above, here] = [here, lit ^ above ^ spread(here)];
    return here;
  }
  for (let bits = 0; bits < 512; bits++) {
    const rows = [bits & 7, (bits >> 3) & 7, bits >> 6];
    assert.equal(lastRow(rows, spread(lastRow(rows, 0))), 0, `board ${bits}`);
  }
});
