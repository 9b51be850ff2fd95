/**
 * Writes what is made from `ui/languages`: the list of languages, the messages' types, the desktop
 * entry and the stores' texts. Given a tag, it only lists what that language lacks or has wrong.
 *
 * Usage: npm run languages [TAG]
 */

import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { faultsOf } from "./lib/languages/faults.js";
import { ROOT, TAGS } from "./lib/languages/folders.js";
import { pageFiles } from "./lib/languages/page.js";
import { storeFiles } from "./lib/languages/stores.js";

const [tag] = process.argv.slice(2);

try {
  if (tag) {
    if (!TAGS.includes(tag)) throw new Error(`There is no folder ui/languages/${tag}.`);
    const faults = faultsOf(tag);
    if (faults.length > 0) throw new Error(faults.join("\n"));
    console.log(`${tag} is whole.`);
  } else {
    for (const [path, text] of Object.entries({ ...pageFiles(), ...storeFiles() })) {
      mkdirSync(dirname(join(ROOT, path)), { recursive: true });
      writeFileSync(join(ROOT, path), text);
    }
  }
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
