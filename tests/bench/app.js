/** What `scripts/bench-app` measures. `docs/performance.md` gives the method. */

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { launchApp } from "../support/app.js";
import { HARD, savedHistory, savedRound } from "../support/games.js";
import { FIRST_TILE } from "../support/playing.js";

const [game, blank] = process.argv.slice(2);
const LAUNCHES = 9;
const PRESSES = 150;
const IDLE_SECONDS = 10;
/** Linux counts a process's time in hundredths of a second. */
const MS_A_TICK = 10;

const percentile = (values, share) =>
  [...values].sort((a, b) => a - b)[Math.ceil(share * values.length) - 1];
const sum = (values) => values.reduce((a, b) => a + b);

/** The fields of /proc/PID/stat that follow the name, so that the process's state is at 0. */
function stat(pid) {
  try {
    return readFileSync(`/proc/${pid}/stat`, "utf8").split(") ").at(-1).split(" ").map(Number);
  } catch {
    return [];
  }
}

/** A process and its descendants. */
function family(pid) {
  const children = readdirSync("/proc").filter(
    (other) => /^\d+$/.test(other) && stat(other)[1] === pid,
  );
  return [pid, ...children.flatMap((child) => family(Number(child)))];
}

const proportionalKb = (pid) =>
  +readFileSync(`/proc/${pid}/smaps_rollup`, "utf8").match(/Pss:\s+(\d+)/)[1];
const cpuMs = (app) => MS_A_TICK * sum(family(app.pid).map((pid) => stat(pid)[11] + stat(pid)[12]));

/** From the start of the process to the first paint with content, which for the game is its board. */
async function launchMs(app) {
  const uptime = 1000 * Number.parseFloat(readFileSync("/proc/uptime", "utf8"));
  const started = Date.now() - uptime + MS_A_TICK * stat(app.pid)[19];
  const painted = () => {
    const [paint] = performance.getEntriesByName("first-contentful-paint");
    return paint && performance.timeOrigin + paint.startTime;
  };
  return (await app.until(() => app.evaluate(painted), "the first paint")) - started;
}

const withResults = (count) => ({ ...savedRound("hard", HARD), ...savedHistory(count) });

/** The programs take turns, so that whatever else the machine does falls on all alike. */
async function launches(cases) {
  const runs = [];
  for (const [name, binary, files] of cases) {
    const app = await launchApp(null, { binary, files });
    await app.kill();
    runs.push({ name, app, ms: [], mb: [] });
  }
  for (let turn = 0; turn < LAUNCHES; turn++) {
    for (const { app, ms, mb } of runs) {
      await app.launch();
      ms.push(await launchMs(app));
      await sleep(1000);
      mb.push(sum(family(app.pid).map(proportionalKb)) / 1000);
      await app.kill();
    }
  }
  const [baseMs, baseMb] = [runs[0].ms, runs[0].mb].map((values) => percentile(values, 0.5));
  console.log(`\n| Median of ${LAUNCHES} | Launch | Memory |\n|---|---|---|`);
  for (const { name, app, ms, mb } of runs) {
    const cell = (values, base, unit) => {
      const median = percentile(values, 0.5);
      return `${median.toFixed(0)} ${unit} (${(median / base).toFixed(2)}×)`;
    };
    console.log(`| ${name} | ${cell(ms, baseMs, "ms")} | ${cell(mb, baseMb, "MB")} |`);
    await app.close();
  }
}

/** Runs in the page. With no tiles to wait for, it times one empty command instead. */
function timeKeys() {
  window.times = [];
  let pressed;
  const done = () => {
    if (pressed) window.times.push(performance.now() - pressed);
    pressed = undefined;
  };
  const tiles = document.querySelector(".tiles");
  if (tiles)
    new MutationObserver(done).observe(tiles, { subtree: true, attributeFilter: ["data-state"] });
  const start = () => {
    pressed = performance.now();
    if (!tiles) window.__TAURI__.core.invoke("platform").then(done);
  };
  addEventListener("keydown", start, true);
}

async function presses(name, binary, files) {
  const app = await launchApp(null, { binary, files });
  if (binary === game) await app.untilFocus(FIRST_TILE);
  await app.evaluate(timeKeys);
  for (let press = 0; press < PRESSES; press++) {
    await app.keys("Enter");
    await sleep(200);
  }
  const times = await app.evaluate("window.times");
  assert.equal(times.length, PRESSES);
  const cells = [0.5, 0.95, 1].map((share) => `${percentile(times, share).toFixed(0)} ms`);
  console.log(`| ${name} | ${cells.join(" | ")} |`);
  await app.close();
}

async function idle(name, binary, ...keys) {
  const app = await launchApp(null, { binary, files: withResults(0) });
  if (binary === game) await app.untilFocus(FIRST_TILE);
  await app.keys(...keys);
  await sleep(5000);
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

console.log(`\n| ${PRESSES} presses | Median | 95% within | Slowest |\n|---|---|---|---|`);
await presses("Baseline: an empty command", blank, {});
await presses("No results", game, withResults(0));
await presses("10,000 results", game, withResults(10_000));
await presses("100,000 results", game, withResults(100_000));

console.log(`\n| Left alone | Processor time in ${IDLE_SECONDS} s |\n|---|---|`);
await idle("Baseline: a blank page", blank);
await idle("Paused", game, "Alt+p");
await idle("Clock running", game);
