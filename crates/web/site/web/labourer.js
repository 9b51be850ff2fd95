/** A worker that does one long job. */

import { connect } from "./channel.js";
import init, { work } from "./game.js";

connect(self, {
  /** @type {(module: WebAssembly.Module, job: string) => Promise<Uint8Array>} */
  async work(module, job) {
    await init({ module_or_path: module });
    return work(job);
  },
});
