/** Keeps input in order. A key may depend on the answer to the one before, as Enter does on Hint. */

/** @typedef {() => unknown} Task */

/** @param {Task[]} batch */
async function drain(batch) {
  while (batch.length > 0) {
    try {
      const outcome = batch[0]();
      if (outcome instanceof Promise) await outcome;
    } catch (error) {
      reportError(error);
    }
    batch.shift();
  }
}

/** @typedef {ReturnType<typeof createQueue>} Queue */

export function createQueue() {
  /** @type {Task[]} the first is under way */
  let tasks = [];

  /** @param {Task} task runs at once if nothing is under way, and otherwise in its turn */
  function add(task) {
    if (tasks.push(task) === 1) drain(tasks);
  }

  /** Forgets waiting input, and stops waiting for the task under way, which has a question. */
  function clear() {
    tasks.length = 0;
    tasks = [];
  }

  return { add, clear };
}
