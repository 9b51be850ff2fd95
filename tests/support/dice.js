/** Chance that can be replayed. */

import { createHash, randomInt } from "node:crypto";

export const SEED = process.env.LIGHTS_OUT_SEED ?? String(randomInt(2 ** 32));

/**
 * A die that rolls from 0 to one below `sides`. Its rolls follow from the seed and its name alone,
 * however often other dice have been rolled.
 *
 * @param {string} name
 * @returns {(sides: number) => number}
 */
export function die(name) {
  let rolls = 0;
  return (sides) =>
    createHash("sha256").update(`${SEED} ${name} ${rolls++}`).digest().readUInt32BE() % sides;
}
