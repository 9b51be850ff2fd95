/** Reaching behind the page in a browser: its door, its worker and its storage. */

import { textOf } from "./project.js";

/**
 * Sends a command to the game as the page would.
 *
 * @param {import("playwright-core").Page} page
 */
export const invoke = (page, command, args = {}) =>
  page.evaluate(
    async (call) => (await import("./app/shell.js")).shell.invoke(...call),
    [command, args],
  );

/** @type {(page: import("playwright-core").Page, file: string, code: string) => Promise<unknown>} */
const append = (page, file, code) =>
  page.route(`**/${file}`, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: `${await response.text()}\n${code}` });
  });

/** Has `change(shell, argument)` run before the page starts. Call it from `prepare`. */
export const changeShell = (page, change, argument) =>
  append(page, "app/shell.js", `(${change})(shell, ${JSON.stringify(argument)});`);

/** Has `change(argument)` run in the game's worker before the game starts. Call it from `prepare`. */
export const changeWorker = (page, change, argument) =>
  append(page, "web/game-worker.js", `(${change})(${JSON.stringify(argument)});`);

/** @param {import("playwright-core").Page} page */
export const gameWorker = (page) => page.workers().find((one) => /game-worker/.test(one.url()));

/**
 * Makes the page take itself for the app on a system. Call it from `prepare`.
 *
 * @param {string} system
 */
export function pretendToBeTheApp(page, system) {
  function pretend(shell, name) {
    const { invoke } = shell;
    shell.invoke = async (command, args) => (command === "platform" ? name : invoke(command, args));
    delete shell.browser;
  }
  return changeShell(page, pretend, system);
}

/**
 * Has these stored when the game first runs. Call it before the page loads.
 *
 * @param {import("./project.js").Files} files
 */
export function storeFiles(page, files) {
  const texts = Object.entries(files).map(([name, content]) => [name, textOf(content)]);
  return page.addInitScript((records) => {
    if (location.protocol !== "http:") return;
    const request = indexedDB.open("lights-out", 1);
    request.onupgradeneeded = () => {
      const store = request.result.createObjectStore("files");
      for (const [name, text] of records) store.put(text, name);
    };
    request.onsuccess = () => request.result.close();
  }, texts);
}

/** Runs in the page, and gives what is stored, by name. */
export async function storedFiles() {
  const result = (request) =>
    new Promise((done) => (request.onsuccess = () => done(request.result)));
  const database = await result(indexedDB.open("lights-out"));
  const store = database.transaction("files").objectStore("files");
  const [names, texts] = await Promise.all([store.getAllKeys(), store.getAll()].map(result));
  database.close();
  return Object.fromEntries(names.map((name, at) => [name, texts[at]]));
}
