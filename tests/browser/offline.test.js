/** The site: installing it, playing offline, and updates. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { sealed } from "../../scripts/lib/web/site.js";
import { openPage } from "../support/browser.js";
import { HARD, HARD_CODE } from "../support/games.js";
import { clearBoard, tile, untilText } from "../support/measure.js";
import { openScreen, untilPlaying, untilPractising } from "../support/navigate.js";
import { serveSite } from "../support/site.js";
import { until } from "../support/until.js";

/** Opens a site of the test's own, and waits until the browser has kept it. */
async function visit(t) {
  const site = await serveSite();
  const opened = await openPage(t, { site, serviceWorkers: "allow" });
  await untilPlaying(opened.page);
  await opened.page.waitForFunction(() => navigator.serviceWorker.controller);
  return { ...opened, site };
}

/** A version in which a file of the launch and a file that is fetched later both say its name. */
function version(files, name) {
  const marked = ["main.js", "screens/privacy.js"].map((path) => [
    path,
    Buffer.from(`${files.get(path)}\n(window.versions ??= []).push("${name}");`),
  ]);
  return sealed(new Map([...files, ...marked]));
}

async function versionsOf(page) {
  await openScreen(page, "Privacy");
  return page.evaluate("window.versions ?? []");
}

/** Has the browser look for an update, and gives how that ended. */
const update = (page) =>
  page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    while (installing.state === "installing") {
      await new Promise((changed) => installing.addEventListener("statechange", changed));
    }
    return installing.state;
  });

test("after one visit everything works with the server gone", async (t) => {
  const { page, site, openTab } = await visit(t);
  site.close();
  await page.close();
  const again = await openTab(`index.html?from=mail#${HARD_CODE}`);
  await untilPractising(again, HARD[0], 9);
  await clearBoard(again);
  await openScreen(again, "Solver");
  await openScreen(again, "Patterns");
  await untilText(again, "5,320");
});

test("an update waits for the last tab to close, and then comes whole", async (t) => {
  const { page, site, url } = await visit(t);
  await tile(page, 1, 1).click();
  await untilText(page, /^Presses\s*1$/);
  site.files = version(site.files, "new");
  assert.equal(await update(page), "installed");
  await tile(page, 1, 1).click();
  await untilText(page, /^Presses\s*2$/);
  assert.deepEqual(await versionsOf(page), []);

  // A page outside the game's folder, from which to watch the old version go.
  await page.route("**/elsewhere", (route) =>
    route.fulfill({ contentType: "text/html", body: "" }),
  );
  await page.goto(new URL("/elsewhere", url).href);
  await until(() => page.evaluate(async () => (await caches.keys()).length === 1));
  site.close();
  await page.goto(url);
  assert.deepEqual((await versionsOf(page)).sort(), ["new", "new"]);
  await page.goBack();
  await page.goBack();
  await untilText(page, "2 presses so far.");
});

test("a version that is only half published is not taken", async (t) => {
  const { page, site, problems, openTab } = await visit(t);
  const old = site.files.get("screens/privacy.js");
  site.files = version(site.files, "half").set("screens/privacy.js", old);
  assert.equal(await update(page), "redundant");
  await page.close();
  site.close();
  assert.deepEqual(await versionsOf(await openTab()), []);
  const others = problems.splice(0).filter((text) => !/integrity|Cache\.addAll/.test(text));
  assert.deepEqual(others, []);
});

test("the browser finds nothing to keep it from being installed", async (t) => {
  const { page } = await visit(t);
  const browser = await page.context().newCDPSession(page);
  const { errors, manifest } = await browser.send("Page.getAppManifest");
  assert.deepEqual([errors, manifest.name], [[], "Lights Out"]);
  const { installabilityErrors } = await browser.send("Page.getInstallabilityErrors");
  // Each test has a private window, where nothing can be installed.
  assert.deepEqual(
    installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
    [],
  );
});

test("the page may fetch from no other origin, and run no text as code", async (t) => {
  const other = await serveSite();
  t.after(other.close);
  const { page, problems } = await openPage(t);
  await untilPlaying(page);
  const tried = await page.evaluate(async (url) => {
    document.head.append(Object.assign(document.createElement("script"), { text: "self.ran = 1" }));
    const fetched = await fetch(url, { mode: "no-cors" }).then(Boolean, () => false);
    return { fetched, ran: "ran" in self };
  }, other.url);
  assert.deepEqual([tried, other.asked], [{ fetched: false, ran: false }, []]);
  await until(() => problems.length >= 3);
  for (const problem of problems.splice(0)) assert.match(problem, /Content Security Policy/);
});
