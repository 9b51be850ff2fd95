/** Long jobs, each in a worker of its own. Ending that is the only way to stop one. */

import { connect } from "./channel.js";

/** @param {Promise<WebAssembly.Module>} module */
export function createLabourers(module) {
  let cancelSearch = () => {};

  return {
    /**
     * Gives no bytes for a search that is cancelled.
     *
     * @param {string} job
     * @param {boolean} isSearch
     * @returns {Promise<Uint8Array>}
     */
    async work(job, isSearch) {
      const worker = new Worker("web/labourer.js", { type: "module" });
      const cancelled = new Promise((resolve) => {
        if (!isSearch) return;
        cancelSearch();
        cancelSearch = () => resolve(new Uint8Array());
      });
      try {
        return await Promise.race([cancelled, connect(worker, {}).work(await module, job)]);
      } finally {
        worker.terminate();
      }
    },

    cancelSearch: () => cancelSearch(),
  };
}
