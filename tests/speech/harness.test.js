import { test } from "node:test";
import { listenToApp } from "../support/orca.js";

const FIRST_TILE = /Row 1, column 1, (on|off)/;

test("Orca names the first tile at launch, and once more when asked where it is", async (t) => {
  const orca = await listenToApp(t);
  await orca.hear(FIRST_TILE);
  await orca.settle();
  await orca.sayOnce("KP_Enter", FIRST_TILE);
});
