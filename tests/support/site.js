/** The browser build, served on loopback from a sub-path, with no special headers. */

import { existsSync } from "node:fs";
import { join } from "node:path";
import { serve } from "../../scripts/lib/web/serve.js";
import { gatherSite, sealed } from "../../scripts/lib/web/site.js";
import { TARGET } from "./project.js";

/**
 * The files that `scripts/web` would write for the page as it is now.
 *
 * @param {string} [address]
 */
export function builtSite(address) {
  const game = join(TARGET, "web-game");
  if (!existsSync(game)) throw new Error(`${game} is missing. Run: scripts/web --build`);
  return sealed(gatherSite(game, address));
}

/** Its `files` may be changed at any time, as when a new version is published. */
export async function serveSite(files = builtSite()) {
  const site = { files, asked: [] };
  function fileAt(path) {
    site.asked.push(path);
    return site.files.get(path);
  }
  return Object.assign(site, await serve(fileAt, { folder: "/games/lights-out/" }));
}
