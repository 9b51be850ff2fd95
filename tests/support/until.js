/** Waiting for a condition rather than for time, so that tests hold on a loaded machine. */

import { setTimeout as sleep } from "node:timers/promises";

/** How long anything may take. Only a failing test waits this long. */
export const PATIENCE_MS = Number(process.env.LIGHTS_OUT_PATIENCE_MS ?? 60_000);

/**
 * Calls `condition` until it gives something truthy, and returns that. A throw counts as "not yet".
 *
 * @template T
 * @param {() => T | Promise<T>} condition
 * @param {string} [what] what is awaited, for the failure message; by default the condition's source
 * @param {() => string | Promise<string>} [describe] the state of things, for the failure message
 * @returns {Promise<NonNullable<T>>}
 */
export async function until(condition, what = String(condition), describe = () => "") {
  const deadline = performance.now() + PATIENCE_MS;
  for (let pause = 5; ; pause = Math.min(pause * 1.5, 100)) {
    let cause;
    try {
      const value = await condition();
      if (value) return value;
    } catch (error) {
      cause = error;
    }
    if (performance.now() > deadline) {
      const state = await Promise.resolve().then(describe).catch(String);
      const lines = [`Gave up waiting for ${what}`, cause?.message, state];
      throw new Error(lines.filter(Boolean).join("\n"), { cause });
    }
    await sleep(pause);
  }
}
