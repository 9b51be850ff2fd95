/** What Linux tells of running processes. */

import { readdirSync, readFileSync, readlinkSync } from "node:fs";
import { until } from "./until.js";

/** @template T @param {() => T} read gives `undefined` if the process ends meanwhile */
function unlessGone(read) {
  try {
    return read();
  } catch {
    return undefined;
  }
}

/** @param {number} pid its `processorTime` is in milliseconds */
function processFacts(pid) {
  const stat = unlessGone(() => readFileSync(`/proc/${pid}/stat`, "utf8"));
  if (!stat) return undefined;
  const [state, ...fields] = stat.split(") ").at(-1).split(" ");
  const numbers = fields.map(Number);
  return {
    pid,
    state,
    parent: numbers[0],
    group: numbers[1],
    processorTime: 10 * (numbers[10] + numbers[11]),
    threads: numbers[16],
  };
}

export const allProcesses = () =>
  readdirSync("/proc")
    .filter((entry) => /^\d+$/.test(entry))
    .flatMap((entry) => processFacts(Number(entry)) ?? []);

/** @param {number} pid */
export const programOf = (pid) => unlessGone(() => readlinkSync(`/proc/${pid}/exe`));

/**
 * Whether its last thread has ended. A killed process keeps its locks and its name on the bus for
 * as long as one thread is still syncing a file.
 *
 * @param {number} pid
 */
export function hasEnded(pid) {
  const facts = processFacts(pid);
  return !facts || (facts.state === "Z" && facts.threads <= 1);
}

/**
 * Stops a process, and waits until each of its threads has finished what it was doing.
 *
 * @param {number} pid
 */
export function freeze(pid) {
  process.kill(pid, "SIGSTOP");
  const isStopped = (thread) => processFacts(thread)?.state === "T";
  return until(() => readdirSync(`/proc/${pid}/task`).every(isStopped), "the process to stop");
}
