/** The worker in which the game runs. */

import { connect } from "./channel.js";
import { createFiles } from "./files.js";
import init, { Game } from "./game.js";

/** @type {Game} */
let game;
/** @type {import("./files.js").Files} */
let files;

const worker = {
  /**
   * @param {WebAssembly.Module} module
   * @param {import("./keeping.js").Hold} hold
   * @param {import("./game.js").Start} start
   */
  async start(module, hold, start) {
    await init({ module_or_path: module });
    let hasAsked = false;
    // Some browsers ask the player in turn, so this waits until there is a result to keep.
    files = createFiles(hold, (name) => {
      if (name !== "results.json" || hasAsked) return;
      hasAsked = true;
      page.askToKeep().catch(() => {});
    });
    game = new Game(start, page, files);
  },

  /**
   * @param {string} command
   * @param {string} args
   * @returns {Promise<{ answer?: string | Uint8Array, failure?: string }>}
   */
  serve: (command, args) =>
    game.serve(command, args).then(
      (answer) => ({ answer }),
      (failure) => ({ failure }),
    ),

  giveWay: () => files.giveWay(),
  // With no room even for that, the lock alone has to do.
  fenceOthers: () => files.fenceOthers().catch(() => {}),
};

/** @typedef {typeof worker} GameWorker */

/** @type {import("./channel.js").Remote<{ askToKeep(): void }>} */
const page = connect(self, worker);
