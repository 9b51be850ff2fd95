/** What `scripts/bench-app` measures. `docs/performance.md` gives the method. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { launchApp } from "../support/app.js";
import { startDesktop } from "../support/desktop.js";
import { HARD, savedHistory, savedRound } from "../support/games.js";
import { FIRST_TILE } from "../support/playing.js";
import { allProcesses } from "../support/processes.js";
import { LAMP_CORE, shows, watchScreen } from "../support/screen.js";
import { median, spread, sum, timeKeys } from "./figures.js";

const [game, blank] = process.argv.slice(2);
const LAUNCHES = 101;
/** Memory is measured in this many of them. */
const WEIGHINGS = 5;
const PRESSES = 150;
const IDLE_SECONDS = 30;

/** The app's process and its children, which are WebKit's. */
const family = (pid) => allProcesses().filter((one) => one.pid === pid || one.parent === pid);

const proportionalMb = ({ pid }) =>
  readFileSync(`/proc/${pid}/smaps_rollup`, "utf8").match(/Pss:\s+(\d+)/)[1] / 1000;
const cpuMs = (app) => sum(family(app.pid).map(({ processorTime }) => processorTime));

const withResults = (count) => ({ ...savedRound("hard", HARD), ...savedHistory(count) });

/** From the start of the process until the page is on the screen, with no driver attached. */
async function launch({ desktop, binary }, weigh) {
  const started = performance.now();
  const app = desktop.start(binary);
  await watchScreen(desktop, (rows) => shows(rows, LAMP_CORE));
  const ms = performance.now() - started;
  await sleep(weigh ? 1500 : 100);
  const mb = sum(family(app.pid).map(proportionalMb));
  await desktop.stop(app);
  await watchScreen(desktop, (rows) => !shows(rows, LAMP_CORE));
  await sleep(100);
  return { ms, mb };
}

/** The programs take turns, and each is compared with the baseline of its own turn. */
async function launches(cases) {
  const runs = [];
  for (const [name, binary, files] of cases) {
    const desktop = await startDesktop(null, { files, watched: true, env: { NO_AT_BRIDGE: "1" } });
    runs.push({ name, binary, desktop, turns: [] });
    // The first launch fills the caches of fonts and shaders.
    await launch(runs.at(-1), true);
  }
  for (let turn = 0; turn < LAUNCHES; turn++) {
    for (const run of runs) run.turns.push(await launch(run, turn < WEIGHINGS));
  }
  console.log(`\n| Median | Launch, of ${LAUNCHES} | Memory, of ${WEIGHINGS} |\n|---|---|---|`);
  for (const { name, desktop, turns } of runs) {
    const cell = (some, figure, unit) => {
      const ratio = median(some.map((turn, at) => turn[figure] / runs[0].turns[at][figure]));
      return `${median(some.map((turn) => turn[figure])).toFixed(0)} ${unit} (${ratio.toFixed(2)}×)`;
    };
    const memory = cell(turns.slice(0, WEIGHINGS), "mb", "MB");
    console.log(`| ${name} | ${cell(turns, "ms", "ms")} | ${memory} |`);
    await desktop.close();
  }
}

async function presses(name, binary, files, apartMs = 200) {
  const app = await launchApp(null, { binary, files });
  if (binary === game) await app.untilFocus(FIRST_TILE);
  else await app.evaluate('void (window.errand = () => __TAURI__.core.invoke("platform"))');
  await app.evaluate(timeKeys);
  await app.desktop.run("xdotool", "key", "--delay", apartMs, ...Array(PRESSES).fill("Return"));
  await sleep(apartMs);
  const times = await app.evaluate("window.times");
  assert.equal(times.length, PRESSES);
  console.log(`| ${name} | ${spread(times)} |`);
  await app.close();
}

async function idle(name, binary, { keys = [], settings = {}, afterSeconds = 5 } = {}) {
  const app = await launchApp(null, { binary, files: savedRound("hard", HARD, { settings }) });
  if (binary === game) await app.untilFocus(FIRST_TILE);
  await app.keys(...keys);
  await sleep(1000 * afterSeconds);
  const before = cpuMs(app);
  await sleep(1000 * IDLE_SECONDS);
  console.log(`| ${name} | ${cpuMs(app) - before} ms |`);
  await app.close();
}

await launches([
  ["Baseline: a blank page", blank, {}],
  ["The game", game, withResults(0)],
  ["The game, 10,000 results", game, withResults(10_000)],
  ["The game, 100,000 results", game, withResults(100_000)],
]);

console.log(
  `\n| ${PRESSES} presses, 200 ms apart | Median | 95% within | Slowest |\n|---|---|---|---|`,
);
await presses("Baseline: an empty command", blank, {});
await presses("No results", game, withResults(0));
await presses("10,000 results", game, withResults(10_000));
await presses("10,000 results, 100 ms apart", game, withResults(10_000), 100);
await presses("100,000 results", game, withResults(100_000));

console.log(`\n| Left alone | Processor time in ${IDLE_SECONDS} s |\n|---|---|`);
await idle("Baseline: a blank page", blank);
await idle("Paused", game, { keys: ["Alt+p"] });
await idle("A round, with the clock hidden", game, { settings: { hideClock: true } });
await idle("With the clock on show, in its first minute", game);
await idle("With the clock on show, after that", game, { afterSeconds: 65 });
