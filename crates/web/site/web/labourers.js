/** The jobs of the Patterns screen. A long one has a worker of its own, since only ending that stops it. */

import { connect } from "./channel.js";

function hire() {
  const worker = new Worker("web/labourer.js", { type: "module" });
  /** @type {import("./channel.js").Remote<{ work(job: string): Uint8Array }>} */
  const { work } = connect(worker, {});
  return { work, dismiss: () => worker.terminate() };
}

export function createLabourers() {
  let cancelSearch = () => {};
  /** @type {ReturnType<typeof hire> | undefined} kept, since a film asks for many frames */
  let painter;

  return {
    /** @param {string} job */
    async draw(job) {
      cancelSearch();
      painter ??= hire();
      try {
        return await painter.work(job);
      } catch (error) {
        painter?.dismiss();
        painter = undefined;
        throw error;
      }
    },

    /**
     * Gives no bytes for a search that is cancelled.
     *
     * @param {string} job
     * @param {boolean} isSearch
     * @returns {Promise<Uint8Array>}
     */
    work(job, isSearch) {
      const labourer = hire();
      const cancelled = new Promise((resolve) => {
        if (!isSearch) return;
        cancelSearch();
        cancelSearch = () => resolve(new Uint8Array());
      });
      return Promise.race([cancelled, labourer.work(job)]).finally(labourer.dismiss);
    },
  };
}
