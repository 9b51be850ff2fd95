/** Calls between the page and a worker, in both directions. */

/**
 * @template {Record<string, (...args: any[]) => unknown>} Functions
 * @typedef {{
 *   [Name in keyof Functions]: (
 *     ...args: Parameters<Functions[Name]>
 *   ) => Promise<Awaited<ReturnType<Functions[Name]>>>
 * }} Remote
 */

/**
 * Offers `functions` to the other side, and gives what that side offers. Calls begin in the order
 * that they were made. Once a worker has broken, all calls to it fail.
 *
 * @param {EventTarget & { postMessage(message: unknown): void }} port
 * @param {Record<string, (...args: any[]) => unknown>} functions
 * @returns {any}
 */
export function connect(port, functions) {
  /** @type {Map<number, { resolve(value: unknown): void, reject(error: Error): void }>} */
  const waiting = new Map();
  let lastId = 0;
  /** @type {Error | undefined} */
  let breakage;

  /** @param {{ id: number, name: string, args: unknown[] }} call */
  async function answer({ id, name, args }) {
    try {
      port.postMessage({ id, value: await functions[name](...args) });
    } catch (error) {
      // Not every browser can pass an error itself.
      const { name, message } = error instanceof Error ? error : new Error(String(error));
      port.postMessage({ id, error: { name, message } });
    }
  }

  port.addEventListener("message", (event) => {
    const { data } = /** @type {MessageEvent} */ (event);
    if ("args" in data) return void answer(data);
    const call = waiting.get(data.id);
    waiting.delete(data.id);
    if (data.error) call?.reject(Object.assign(new Error(), data.error));
    else call?.resolve(data.value);
  });

  port.addEventListener("error", (event) => {
    breakage ??= new Error(event instanceof ErrorEvent ? event.message : "A worker did not load");
    for (const { reject } of waiting.values()) reject(breakage);
  });

  /** @type {(name: string | symbol, args: unknown[]) => Promise<unknown>} */
  const call = (name, args) =>
    new Promise((resolve, reject) => {
      if (breakage) return reject(breakage);
      waiting.set(++lastId, { resolve, reject });
      port.postMessage({ id: lastId, name, args });
    });

  return new Proxy(
    {},
    {
      get:
        (_, name) =>
        (/** @type {unknown[]} */ ...args) =>
          call(name, args),
    },
  );
}
