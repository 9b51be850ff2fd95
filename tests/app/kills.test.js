/**
 * Kills during play. The seed fixes the rolls that choose each launch's actions and its moment to
 * die. The boards that the app deals, and how far it has got by that moment, still vary.
 */

import assert from "node:assert/strict";
import { existsSync, watch } from "node:fs";
import { test } from "node:test";
import { launchApp } from "../support/app.js";
import { die, SEED } from "../support/dice.js";
import { savedHistory } from "../support/games.js";
import { act, playView, roundsRecorded, savedFiles } from "../support/saved.js";

const KILLS = Number(process.env.LIGHTS_OUT_KILLS ?? 100);
const EARLIER_ROUNDS = 200;

const flip = ({ cells, reach }, cell) => cells.map((lit, i) => lit ^ reach[cell].includes(i));

/** What the player has been told, against which each launch is checked. */
class Player {
  rounds = EARLIER_ROUNDS;
  acknowledged = 0;
  /** The presses that Undo would take back, oldest first. */
  history = [];
  view;
  inFlight;

  /** Never a press that clears the board: rounds end by being given up, after a press. */
  choose(roll) {
    const { board, phase, presses } = this.view;
    if (phase === "finished") return { type: "new-round", confirmed: true };
    const dice = roll(8);
    if (dice === 0 && presses > 0) return { type: "give-up", confirmed: true };
    if (dice === 1 && this.history.length > 0) return { type: "undo" };
    const cells = [...board.cells.keys()].filter((cell) => flip(board, cell).includes(1));
    return { type: "press", cell: cells[roll(cells.length)] };
  }

  /** Does the action in flight to the model, and checks that `view` is where it leads. */
  #arrive(view) {
    const { type, cell } = this.inFlight;
    if (type === "press" || type === "undo") {
      if (type === "press") this.history.push(cell);
      const flipped = cell ?? this.history.pop();
      assert.deepEqual(view.board.cells, flip(this.view.board, flipped));
      assert.deepEqual([view.code, view.presses], [this.view.code, this.view.presses + 1]);
    } else {
      this.history = [];
      this.rounds += Number(type === "give-up");
    }
    this.view = view;
    this.inFlight = undefined;
  }

  async move(app, action) {
    this.inFlight = action;
    const { view, notices } = await act(app, "play", action);
    assert.deepEqual(notices, []);
    this.#arrive(view);
    this.acknowledged++;
  }

  /** The game must be as last acknowledged, or one action on. */
  async resume(app) {
    const [view, rounds] = [await playView(app), await roundsRecorded(app)];
    const gaveUp = this.inFlight?.type === "give-up" && rounds > this.rounds;
    if (gaveUp || !this.view || this.view.phase === "finished") {
      if (gaveUp) this.#arrive(view);
      assert.equal(view.presses, 0);
    } else if (view.presses === this.view.presses) {
      assert.deepEqual([view.code, view.board], [this.view.code, this.view.board]);
    } else {
      assert.match(this.inFlight.type, /press|undo/);
      this.#arrive(view);
    }
    assert.equal(rounds, this.rounds);
    assert.equal(view.canUndo, this.history.length > 0);
    this.view = view;
    this.inFlight = undefined;
    if (view.canUndo) await this.move(app, { type: "undo" });
  }
}

/** Kills after a random time or, to land inside a commit, at a random change to the files. */
function killSoon(app, insideCommit, roll) {
  const fuse = { blown: false };
  const kill = () => {
    watcher.close();
    fuse.blown ||= app.kill();
  };
  let changes = insideCommit ? 1 + roll(79) : Number.POSITIVE_INFINITY;
  const watcher = watch(app.dataFolder, () => --changes === 0 && kill());
  if (!insideCommit) setTimeout(kill, roll(150));
  return fuse;
}

test(`${KILLS} kills during continuous play lose no acknowledged action (seed ${SEED})`, async (t) => {
  // Printed at once, so that a run that hangs or is ended still shows it.
  console.log(`To replay: LIGHTS_OUT_SEED=${SEED} LIGHTS_OUT_KILLS=${KILLS}`);
  const app = await launchApp(t, { files: savedHistory(EARLIER_ROUNDS) });
  const player = new Player();
  let torn = 0;
  for (let kills = 0; kills < KILLS; kills++) {
    await player.resume(app);
    const roll = die(`launch ${kills}`);
    const fuse = killSoon(app, kills % 2 === 1, roll);
    try {
      while (!fuse.blown) await player.move(app, player.choose(roll));
    } catch (error) {
      if (!fuse.blown || error instanceof assert.AssertionError) throw error;
    }
    await fuse.blown;
    const files = savedFiles(app.dataFolder);
    for (const name of ["save.json", "results.json"]) {
      assert.equal(JSON.parse(files[name]).version, 1);
    }
    torn += Number(["save", "results"].some((f) => existsSync(`${app.dataFolder}/${f}.json.new`)));
    await app.launch();
  }
  await player.resume(app);
  t.diagnostic(`${player.acknowledged} actions, ${player.rounds - EARLIER_ROUNDS} rounds`);
  t.diagnostic(`${torn} kills left a commit unfinished`);
  assert.ok(torn > 0, "No kill landed inside a commit, so the test has shown too little");
});
