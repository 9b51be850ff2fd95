// What the platforms' own files must repeat, since they are read before the page is.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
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

// Without one, every Android build is 1.0 with code 1, and Google Play refuses the second.
test("Tauri's settings have Cargo's version", () => {
  assert.equal(CONFIG.version, read("Cargo.toml").match(/^version = "(.+)"/m)[1]);
});

// It names the data folder and the app in each store: another would lose every player's scores.
test("the identifier is the one that was released", () => {
  const released = "org.lightsout.game";
  assert.equal(CONFIG.identifier, released);
  assert.equal(read(`packaging/flatpak/${released}.yml`).match(/^id: (.+)/m)[1], released);
  assert.equal(read(`packaging/linux/${released}.metainfo.xml`).match(/<id>(.+)</)[1], released);
});

test("the Flatpak asks only for a display and sound, and for no network while it builds", () => {
  const manifest = read(`packaging/flatpak/${CONFIG.identifier}.yml`);
  const asked = manifest.match(/--[\w-]+=[^\s,\]]+/g);
  assert.deepEqual(asked, ["--socket=x11", "--share=ipc", "--device=dri", "--socket=pulseaudio"]);
});

test("the iOS privacy manifest declares no tracking or data, and why files are examined", () => {
  const manifest = read("packaging/ios/PrivacyInfo.xcprivacy").replace(/<!--.*?-->|\s/gs, "");
  assert.match(manifest, /NSPrivacyTracking<\/key><false\/>/);
  assert.match(manifest, /NSPrivacyCollectedDataTypes<\/key><array\/>/);
  const reasons = manifest.match(/(?<=<string>)[^<]+/g);
  assert.deepEqual(reasons, ["NSPrivacyAccessedAPICategoryFileTimestamp", "C617.1", "3B52.1"]);
});

test("the workflows all use one exact Rust, which is new enough", () => {
  const pinned = read(".github/actions/rust/action.yml").match(/RUST: (\d+\.\d+\.\d+)$/m)[1];
  const oldest = read("Cargo.toml").match(/^rust-version = "(.+)"/m)[1];
  assert.ok(pinned.localeCompare(oldest, "en", { numeric: true }) >= 0, `${pinned} < ${oldest}`);
  const jobs = readdirSync(join(ROOT, ".github/workflows"))
    .flatMap((name) => read(`.github/workflows/${name}`).split(/^ {2}(?=\w+:$)/m))
    .filter((job) => /run: .*(scripts\/|\.ci\/run)/.test(job));
  assert.ok(jobs.length > 0);
  for (const job of jobs) {
    const images = job.match(/(?<=\brust:)[^-\s]+/g) ?? [];
    const action = job.includes("uses: ./.github/actions/rust") ? [pinned] : [];
    assert.deepEqual([...new Set([...images, ...action])], [pinned], job);
  }
});
