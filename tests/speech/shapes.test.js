/** Hexagons and the cube by ear. */

import { test } from "node:test";
import { message } from "../support/dialect.js";
import { listenToApp } from "../support/orca.js";
import { savedShape } from "../support/shapes.js";

test("hexagons are explored and cleared by ear", async (t) => {
  const orca = await listenToApp(t, { files: savedShape("hexagons") });
  await orca.hear(/Row 1, column 1, on.*the hexagons that touch it.*Par 2\./);
  await orca.settle();
  await orca.sayOnly("Space", message("Off. 7 lit."));
  await orca.sayOnly("ArrowDown", "Row 2, column 1, on push button.");
  await orca.sayOnly("ArrowRight", "Row 2, column 2, on push button.");
  await orca.sayOnce("Alt+a", /above left on; above right on; left on; right on; below left on/);
  await orca.sayOnce("Space", /Board cleared in 2 presses/);
});

test("each tile of the cube says its face, and a face that has rolled says how it lies", async (t) => {
  const orca = await listenToApp(t, { files: savedShape("cube") });
  await orca.hear(/Front face, row 1, column 1, on.*even round an edge.*Par 2\./);
  await orca.settle();
  await orca.sayOnly("Space", message("Off. 5 lit."));
  await orca.sayOnly("ArrowUp", "Top face, row 3, column 1, off push button.");
  await orca.sayOnce("Alt+l", /Back face, row 1, column 1, on push button.*Row 1 is at the bottom/);
  await orca.sayOnly("ArrowLeft", "Back face, row 1, column 2, on push button.");
  await orca.sayOnce("Space", /Board cleared in 2 presses/);
});
