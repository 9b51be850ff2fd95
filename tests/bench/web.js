/** What `scripts/bench-web` measures. `docs/performance.md` gives the method. */

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { Worker } from "node:worker_threads";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";
import { findChromium } from "../support/browser.js";
import { HARD, savedHistory, savedRound } from "../support/games.js";
import { gameWorker, storeFiles } from "../support/shell.js";
import { serveSite } from "../support/site.js";
import { median, spread, sum, timeKeys } from "./figures.js";

const LAUNCHES = 11;
const PRESSES = 150;

const site = await serveSite();
site.files.set("blank.html", Buffer.from("<!doctype html><button class=tile>Blank</button>"));
const server = await chromium.launchServer({ executablePath: findChromium() });
const browser = await chromium.connect(server.wsEndpoint());

/**
 * The developer tools' throttle leaves workers at full speed, so this stops all its processes for three
 * quarters of every two milliseconds.
 */
function slowDown() {
  const isOver = new Int32Array(new SharedArrayBuffer(4));
  function pulse({ group, isOver }) {
    while (isOver[0] === 0) {
      process.kill(-group, "SIGSTOP");
      Atomics.wait(isOver, 0, 0, 1.5);
      process.kill(-group, "SIGCONT");
      Atomics.wait(isOver, 0, 0, 0.4);
    }
  }
  const workerData = { group: server.process().pid, isOver };
  new Worker(`(${pulse})(require("node:worker_threads").workerData)`, { eval: true, workerData });
  return () => Atomics.store(isOver, 0, 1);
}

/** Runs in the page, and notes the frame after the first tile appears. */
function timeLaunch() {
  window.launched = new Promise((done) => {
    const watch = new MutationObserver(() => {
      if (!document.querySelector(".tile")) return;
      watch.disconnect();
      requestAnimationFrame(() => setTimeout(() => done(performance.now())));
    });
    watch.observe(document, { childList: true, subtree: true });
  });
}

/** How many times slower the developer tools make the page's own thread. */
let throttle = 1;

/** A first visit: nothing is cached, and there is no saved game but `files`. */
async function visit(path, files) {
  const context = await browser.newContext({ viewport: { width: 390, height: 844 } });
  const page = await context.newPage();
  if (files) await storeFiles(page, files);
  await page.addInitScript(timeLaunch);
  const tools = await context.newCDPSession(page);
  await tools.send("Emulation.setCPUThrottlingRate", { rate: throttle });
  await page.goto(site.url + path, { waitUntil: "commit" });
  return { page, ms: await page.evaluate("window.launched") };
}

async function size() {
  site.asked.length = 0;
  const { page } = await visit("");
  await page.evaluate("navigator.serviceWorker.ready.then(() => {})");
  await page.context().close();
  const kb = (paths) =>
    sum([...new Set(paths)].map((path) => gzipSync(site.files.get(path)).length)) / 1000;
  const first = site.asked.slice(0, site.asked.indexOf("service-worker.js"));
  console.log("\n| Fetched | Gzipped |\n|---|---|");
  for (const [name, paths] of Object.entries({
    "Before the first board": first,
    "Of that, the WebAssembly": first.filter((path) => path.endsWith(".wasm")),
    "All that is kept for playing offline": site.asked,
  })) {
    console.log(`| ${name} | ${kb(paths).toFixed(0)} KB |`);
  }
}

function count() {
  const started = performance.now();
  let total = 0;
  for (let turn = 0; turn < 5e7; turn++) total = (total * 31 + turn) | 0;
  self.total = total;
  return performance.now() - started;
}

async function measure(title) {
  console.log(`\n| ${title} | Median | 95% within | Slowest |\n|---|---|---|---|`);
  const [blank, game] = [[], []];
  for (let turn = 0; turn < LAUNCHES; turn++) {
    for (const [path, times] of Object.entries({ "blank.html": blank, "": game })) {
      const { page, ms } = await visit(path);
      times.push(ms);
      await page.context().close();
    }
  }
  console.log(`| Baseline: a blank page appears | ${spread(blank)} |`);
  console.log(`| The first board appears | ${spread(game)} |`);

  const round = savedRound("hard", HARD);
  let loop;
  for (const [name, files] of [
    ["Baseline: an empty command", undefined],
    ["A press, stored", round],
    ["A press, with 10,000 results", { ...round, ...savedHistory(10_000) }],
  ]) {
    const { page } = await visit("", files);
    await page.evaluate("navigator.serviceWorker.ready.then(() => {})");
    if (!files) {
      const loops = [];
      while (loops.length < 3) loops.push(await gameWorker(page).evaluate(count));
      loop = median(loops);
      await page.evaluate(async () => {
        const { shell } = await import("./app/shell.js");
        window.errand = () => shell.invoke("platform");
      });
    }
    await page.evaluate(timeKeys);
    for (let press = 0; press < PRESSES; press++) {
      await page.keyboard.press(files ? "Enter" : "Shift");
      await sleep(200);
    }
    const times = await page.evaluate("window.times");
    assert.equal(times.length, PRESSES);
    console.log(`| ${name} | ${spread(times)} |`);
    await page.context().close();
  }
  return loop;
}

await size();
const quick = await measure("At full speed");
throttle = 4;
await measure("Slowed 4× by the developer tools");
throttle = 1;
const restore = slowDown();
const slow = await measure("With the whole browser slowed").finally(restore);
console.log(`\nSlowed, a loop in the game's worker took ${(slow / quick).toFixed(1)}× as long.`);
await server.close();
site.close();
