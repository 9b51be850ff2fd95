/** Fetches solutions from Rust, and lets them through slowly enough that nothing flashes. */

/** @typedef {import("../../app/app.js").App} App */

/** @typedef {Rust.PatternFigures & { cells: Uint32Array }} Frame */

/** No picture follows another sooner than this, which keeps to three a second. */
const LEAST_GAP_MS = 360;

/** A search that ends within this time is waited for, so that the picture changes only once. */
const SHORT_SEARCH_MS = 80;

/** @type {(ms: number) => Promise<undefined>} */
const delay = (ms) => new Promise((done) => setTimeout(done, ms));

/**
 * @param {App} app
 * @param {Rust.PatternRequest} request
 * @returns {Promise<Frame | undefined>} nothing if it was cancelled
 */
async function fetchFrame(app, request) {
  const bytes = new Uint8Array(await app.door.invoke("pattern", { request }));
  if (bytes.length === 0) return undefined;
  const end = bytes.indexOf("\n".charCodeAt(0));
  const figures = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
  return { ...figures, cells: new Uint32Array(bytes.slice(end + 1).buffer) };
}

/**
 * @param {App} app
 * @param {(frame: Frame) => void} draw
 */
export function createFrames(app, draw) {
  /** Counts requests, so that each can tell when a newer one has come. */
  let newest = 0;
  /** @type {Promise<unknown>} */
  let previous = Promise.resolve();
  let gap = Promise.resolve();

  /**
   * Rust has to see these in order. Those that are overtaken while they wait are never sent.
   *
   * @param {Rust.PatternRequest} request
   */
  function send(request) {
    const turn = ++newest;
    const isNewest = () => turn === newest;
    const reply = previous.then(() => (isNewest() ? fetchFrame(app, request) : undefined));
    previous = reply.catch(() => {});
    return { reply, isNewest };
  }

  return {
    cancel: () => void send({ type: "stop" }),

    /**
     * Draws a size. Resolves to whether its final picture was drawn before a newer request came.
     *
     * @param {number} size
     * @param {{ finalOnly?: boolean }} [options] whether to wait for a search, however long
     */
    async load(size, { finalOnly = false } = {}) {
      const { reply, isNewest } = send({ type: "show", size });
      /** @param {Frame | undefined} frame */
      async function present(frame) {
        await gap;
        if (!frame || !isNewest()) return false;
        draw(frame);
        gap = delay(LEAST_GAP_MS);
        return true;
      }

      const first = await reply;
      if (first?.proof !== "pending" || !isNewest()) return present(first);
      const final = fetchFrame(app, { type: "shorten", size });
      const patience = Promise.all([gap, delay(SHORT_SEARCH_MS)]).then(() => undefined);
      if (!finalOnly && !(await Promise.race([final, patience]))) await present(first);
      return present(await final);
    },
  };
}
