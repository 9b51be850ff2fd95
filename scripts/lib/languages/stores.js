/** Each language's `store.json`, in the files that desktops and stores read. */

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { messagesOf, ROOT, TAGS } from "./folders.js";

const DESKTOP_ENTRY = "packaging/linux/lights-out.desktop";
const APPSTREAM = "packaging/linux/org.lightsout.game.metainfo.xml";
const NAME = "Lights Out";

/** @param {string} tag as Linux names it: pt_BR, and zh_CN for zh-Hans */
function posix(tag) {
  const locale = new Intl.Locale(tag);
  const region = locale.script ? locale.maximize().region : locale.region;
  return region ? `${locale.language}_${region}` : locale.language;
}

/**
 * A file whose English lines are each followed by their translations, in place of any it had.
 *
 * @param {string} path
 * @param {string} group of the messages that it holds, a line each
 * @param {RegExp} isTranslated
 * @param {(line: string, language: string, text: string) => string} translate
 */
function translated(path, group, isTranslated, translate) {
  const [english, ...others] = TAGS.map((tag) => messagesOf(tag, ["store"]));
  const lines = readFileSync(join(ROOT, path), "utf8")
    .split("\n")
    .filter((line) => !isTranslated.test(line));
  for (const [key, text] of english) {
    if (!key.startsWith(group)) continue;
    const at = lines.findIndex((line) => line.includes(`>${text}<`) || line.endsWith(`=${text}`));
    if (at < 0) throw new Error(`No line of ${path} has the English of ${key}: ${text}`);
    const added = others.flatMap((own, index) =>
      own.has(key) ? translate(lines[at], posix(TAGS[index + 1]), own.get(key)) : [],
    );
    lines.splice(at + 1, 0, ...added);
  }
  return lines.join("\n");
}

const desktopEntry = () =>
  translated(
    DESKTOP_ENTRY,
    "store.desktop.",
    /^\w+\[/,
    (line, language, text) => `${line.split("=")[0]}[${language}]=${text}`,
  );

const appStream = () =>
  translated(APPSTREAM, "store.appStream.", /xml:lang/, (line, language, text) =>
    line.replace(
      />.*</,
      () => ` xml:lang="${language}">${text.replaceAll("&", "&amp;").replaceAll("<", "&lt;")}<`,
    ),
  );

/** @param {string} tag in fastlane's layout */
function listings(tag) {
  const messages = messagesOf(tag, ["store"]);
  if (messages.size < messagesOf("en", ["store"]).size) return [];
  const own = (key) => messages.get(`store.${key}`);
  const [google, apple] = [`android/${own("googlePlay.locale")}`, own("appStore.locale")];
  return Object.entries({
    [`${google}/title`]: NAME,
    [`${google}/short_description`]: own("googlePlay.summary"),
    [`${google}/full_description`]: own("description"),
    [`${apple}/name`]: NAME,
    [`${apple}/subtitle`]: own("appStore.subtitle"),
    [`${apple}/keywords`]: own("appStore.keywords"),
    [`${apple}/description`]: own("description"),
  }).map(([path, text]) => [`fastlane/metadata/${path}.txt`, `${text}\n`]);
}

const appleLanguages = () => `<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" "http://www.apple.com/DTDs/PropertyList-1.0.dtd">
<!-- Written by \`npm run languages\`. The App Store lists these, and the system offers them for the app. -->
<plist version="1.0">
<dict>
  <key>CFBundleLocalizations</key>
  <array>
${TAGS.map((tag) => `    <string>${tag}</string>\n`).join("")}  </array>
</dict>
</plist>
`;

/** Each file's text, by its path. */
export const storeFiles = () => ({
  [DESKTOP_ENTRY]: desktopEntry(),
  [APPSTREAM]: appStream(),
  "src-tauri/Info.plist": appleLanguages(),
  ...Object.fromEntries(TAGS.flatMap(listings)),
});
