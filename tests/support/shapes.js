/** Boards that are no plain grid, as share codes, each with the presses that clear it. */

import { savedRound } from "./games.js";

export const SHAPES = {
  /** 3 by 3: row 1, column 1, and row 2, column 2. */
  hexagons: "LO2-DNB0-AVAS-HS",
  /** 5 by 5. */
  moreHexagons: "LO2-55AP-0YY5-ZZS3-BX",
  /** The ring of eight: tiles 1, 2 and 5. */
  ring: "LO1-H0MD-R8M6-ZE",
  /** The front's row 1, column 1, and the back's row 1, column 2. */
  cube: "LO2-28RP-C0GG-W720-G000-05HH-B",
  /** 5 by 5 with a switch for each line: rows 2 and 4, and column 3. */
  lines: "LO2-5587-G4V4-V4WM-GY",
  /** One row under `1,2;2,3;3,4;1,4;2,4;5;1,3,5`: switches 2 and 6. */
  buttons: "LO2-JM3H-VVAV-QDMJ-54MG-6GJJ-52",
  /** 3 by 3 of three states under `1,2*2,5;2,3,6;4,7*2,8;5*2,9`: switches 1, 3 and 4. */
  weights: "LO2-DP3H-16X9-2QS1-3TPA-8M4J-0T5F-FB",
  /** 4 by 4, of which only a lit tile can be pressed. */
  litOnly: "LO2-4486-4XXQ-07KM-W",
};

/**
 * A game that opens on one of them.
 *
 * @param {keyof typeof SHAPES} name
 */
export const savedShape = (name) => savedRound("practice", [SHAPES[name]]);
