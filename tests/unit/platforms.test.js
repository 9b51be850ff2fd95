// What the platforms' own files must repeat, since they are read before the page is.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { CONFIG, ROOT } from "../support/project.js";

const read = (path) => readFileSync(join(ROOT, path), "utf8");
const android = (path) => read(`src-tauri/gen/android/app/${path}`);

test("Android's system bars are in the page's dark and light colours", () => {
  const [dark, light] = read("ui/styles/theme.css").match(/(?<=--page: )#\w+/g);
  const colour = (folder) => android(`src/main/res/${folder}/colors.xml`).match(/#\w+/)[0];
  assert.deepEqual([colour("values-night"), colour("values")], [dark, light]);
});

test("the Android project has the app's identifier and its oldest Android", () => {
  const setting = (name) => android("build.gradle.kts").match(`${name} = "?([\\w.]+)`)[1];
  assert.equal(setting("applicationId"), CONFIG.identifier);
  assert.equal(Number(setting("minSdk")), CONFIG.bundle.android.minSdkVersion);
});

test("the Android release asks only to vibrate", () => {
  const asked = (kind) =>
    android(`src/${kind}/AndroidManifest.xml`).match(/(?<=android\.permission\.).*(?= \/>)/g);
  assert.deepEqual(asked("main"), ['VIBRATE"']);
  assert.deepEqual(asked("release"), ['INTERNET" tools:node="remove"']);
});
