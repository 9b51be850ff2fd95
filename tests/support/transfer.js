/** Files that go in and out of the page in a browser. */

import { readFile } from "node:fs/promises";
import { textOf } from "./project.js";

/** The name and the bytes of the file that `act` has the browser download. */
export async function downloaded(page, act) {
  const [download] = await Promise.all([page.waitForEvent("download"), act()]);
  return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
}

/** Chooses a file with this content in the picker that `act` opens. */
export async function pickWith(page, content, act) {
  const [picker] = await Promise.all([page.waitForEvent("filechooser"), act()]);
  const buffer = Buffer.from(textOf(content));
  await picker.setFiles({ name: "chosen.json", mimeType: "application/json", buffer });
}

export const copied = (page) => page.evaluate(() => navigator.clipboard.readText());
