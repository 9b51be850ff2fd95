/**
 * The last steps of `scripts/web`: writes the site, and serves it if given a port.
 *
 * Usage: node scripts/web.js GAME_FOLDER SITE_FOLDER [PORT]
 */

import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { serve } from "./lib/web/serve.js";
import { gatherSite, sealed } from "./lib/web/site.js";

const [game, folder, port] = process.argv.slice(2);

try {
  const site = sealed(gatherSite(game, process.env.LIGHTS_OUT_ADDRESS));
  rmSync(folder, { recursive: true, force: true });
  for (const [path, bytes] of site) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), bytes);
  }
  console.log(`The site is in ${folder}`);
  if (port) {
    const { url } = await serve((path) => site.get(path), { port: Number(port) });
    console.log(`Play at ${url} until you press Ctrl+C.`);
  }
} catch (error) {
  const isTaken = error.code === "EADDRINUSE";
  console.error(isTaken ? `Port ${port} is in use. Name another with --port.` : error.message);
  process.exit(1);
}
