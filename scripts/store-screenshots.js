/** The pictures that `scripts/screenshots stores` takes, in fastlane's layout. */

import { openPage } from "../tests/support/browser.js";
import { speak, TAGS, t } from "../tests/support/languages.js";
import { filesForTour, guide } from "../tests/support/tour.js";

/** Google Play's phone, and the largest iPhone and iPad, which the App Store scales for the rest. */
const DEVICES = [
  {
    width: 360,
    height: 640,
    scale: 3,
    path: (name) =>
      `metadata/android/${t("store.googlePlay.locale")}/images/phoneScreenshots/${name}`,
  },
  {
    width: 430,
    height: 932,
    scale: 3,
    path: (name) => `screenshots/${t("store.appStore.locale")}/iphone-${name}`,
  },
  {
    width: 1032,
    height: 1376,
    scale: 2,
    path: (name) => `screenshots/${t("store.appStore.locale")}/ipad-${name}`,
  },
];

/** Each leads on from the one before. */
const POSES = {
  play: ({ untilShown }) => untilShown(".tile"),
  home: ({ home }) => home(),
  levels: ({ open }) => open("levels", "home.allLevels"),
  async hexagons({ choose, untilShown }, page) {
    await choose("common.chapters.hexagons");
    await page.locator(".level").first().click();
    await untilShown(".tile");
  },
  async lesson({ open, choose, untilShown }) {
    await open("learn", "common.screens.learn");
    await choose("learn.lessons.chase.title");
    await untilShown(".lesson .tile");
  },
  async patterns({ open, untilShown }) {
    await open("patterns", "common.screens.solve", "common.screens.patterns");
    await untilShown(".chart");
  },
};

for (const tag of TAGS) {
  speak(tag);
  for (const { width, height, scale, path } of DEVICES) {
    const look = { width, height, deviceScaleFactor: scale, touch: true, reducedMotion: "reduce" };
    const { page, close } = await openPage(null, {
      ...look,
      locale: tag,
      files: filesForTour({ theme: "dark" }),
    });
    for (const [at, [name, pose]] of Object.entries(POSES).entries()) {
      await pose(guide(page), page);
      await page.evaluate(() => document.activeElement.blur());
      await page.mouse.move(0, 0);
      await page.screenshot({ path: `fastlane/${path(`${at + 1}-${name}.png`)}` });
    }
    await close();
  }
}
