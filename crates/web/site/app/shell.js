/** What the page runs in: here, a browser, with the game in a worker. */

import { connect } from "../web/channel.js";
import { askToKeep, holdSavedGame, stealSavedGame } from "../web/keeping.js";
import { createLabourers } from "../web/labourers.js";
import { download, pickFile } from "../web/pickers.js";

/** @type {Record<string, ((payload: any) => void) | undefined>} */
const listeners = {};
const module = fetch("web/game_bg.wasm")
  .then((response) => response.arrayBuffer())
  .then(WebAssembly.compile);
/** A tab that cannot save opens its link again when it takes over. */
let link = location.hash;

const page = {
  ...createLabourers(),
  pickFile,
  download,
  /** @param {string} text */
  copyText: (text) => navigator.clipboard.writeText(text),
  askToKeep: () => askToKeep(() => listeners.notice?.({ type: "not-kept" })),
};

const worker = new Worker("web/game-worker.js", { type: "module" });
/** @type {import("../web/channel.js").Remote<import("../web/game-worker.js").GameWorker>} */
const game = connect(worker, page);

// WebKit would freeze the worker in the middle of a write, and every later visit would wait for it.
addEventListener("pagehide", () => worker.terminate());
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

async function start() {
  const hold = await holdSavedGame(async () => {
    await started;
    await game.giveWay();
    listeners.notice?.({ type: "locked" });
  });
  if (hold === "ours") link = "";
  await game.start(await module, hold, {
    // VoiceOver needs the same care in a browser as in the app.
    system: /Mac|iPhone|iPad/.test(navigator.userAgent) ? "macos" : "browser",
    seed: crypto.getRandomValues(new BigUint64Array(1))[0],
    address: document.querySelector("link[rel=canonical]")?.getAttribute("href") ?? undefined,
  });
}

const started = start();

// Fetching the rest any sooner would slow the first board. Where it fails, the game needs the network.
started.then(() => navigator.serviceWorker.register("service-worker.js")).catch(() => {});

/** @type {import("../../../../ui/app/shell.js").Shell} */
export const shell = {
  async invoke(command, args = {}) {
    await started;
    const { answer, failure } = await game.serve(command, JSON.stringify(args));
    if (failure) throw JSON.parse(failure);
    return typeof answer === "string" ? JSON.parse(answer) : answer?.buffer;
  },
  listen(name, handle) {
    listeners[name] = handle;
  },
  browser: {
    async takeOver() {
      await stealSavedGame();
      await game.fenceOthers();
      if (link) history.replaceState(history.state, "", link);
      location.reload();
    },
  },
};
