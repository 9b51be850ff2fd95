/** A system in another language, without installing its locale. */

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** The environment of a desktop in a locale such as es_ES, which lasts until the test ends. */
export function systemIn(t, name) {
  const folder = mkdtempSync(join(tmpdir(), "lights-out-locale-"));
  t.after(() => rmSync(folder, { recursive: true }));
  execFileSync("localedef", ["-i", name, "-f", "UTF-8", join(folder, `${name}.UTF-8`)]);
  return { LOCPATH: folder, LANG: `${name}.UTF-8` };
}
