// The stores' descriptions of the app, which `npm run languages` writes in fastlane's layout.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { speak, TAGS, t } from "../support/languages.js";
import { CONFIG, ROOT } from "../support/project.js";

const read = (path) => readFileSync(join(ROOT, `fastlane/metadata/${path}.txt`), "utf8").trim();
const googlePlay = (name) => read(`android/${t("store.googlePlay.locale")}/${name}`);
const appStore = (name) => read(`${t("store.appStore.locale")}/${name}`);

for (const tag of TAGS) {
  test(`in ${tag}, each text is within its store's limit`, () => {
    speak(tag);
    for (const [text, most] of [
      [googlePlay("title"), 30],
      [googlePlay("short_description"), 80],
      [googlePlay("full_description"), 4000],
      [appStore("name"), 30],
      [appStore("subtitle"), 30],
      [appStore("description"), 4000],
    ]) {
      assert.ok(text.length > 0 && text.length <= most, `${text.length} of ${most}: ${text}`);
    }
    assert.ok(Buffer.byteLength(appStore("keywords")) <= 100);
  });

  test(`in ${tag}, both stores have the app's name and the same description`, () => {
    speak(tag);
    assert.deepEqual([googlePlay("title"), appStore("name")], Array(2).fill(CONFIG.productName));
    assert.equal(appStore("description"), googlePlay("full_description"));
  });
}
