/** The browser build's files: the page, with `crates/web/site` laid over it, and the game. */

import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { transformSync } from "esbuild";

const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
const ICONS = ["icon.svg", "256x256.png", "maskable.png"];
const SERVICE_WORKER = "service-worker.js";

/** @typedef {Map<string, Buffer>} Site each file by its path */

/** @type {(path: string) => Buffer} */
const read = (path) => readFileSync(join(ROOT, path));

/** @type {(bytes: Buffer | string) => string} */
const hashOf = (bytes) => `sha256-${createHash("sha256").update(bytes).digest("base64")}`;

/** @type {(folder: string, prefix?: string) => [string, Buffer][]} */
const filesIn = (folder, prefix = "") =>
  readdirSync(folder, { recursive: true })
    .filter((path) => statSync(join(folder, path)).isFile() && !/\.d\.ts$|(^|[\\/])\./.test(path))
    .sort()
    .map((path) => [prefix + path.replaceAll(sep, "/"), readFileSync(join(folder, path))]);

/** @type {(file: [string, Buffer]) => [string, Buffer]} each stays a file of its own */
function minified([path, bytes]) {
  const loader = path.match(/(?<=\.)(js|css)$/)?.[0];
  const options = { loader, minify: true, charset: "utf8" };
  return [path, loader ? Buffer.from(transformSync(bytes, options).code) : bytes];
}

/** The app's policy, and besides that only the game's own worker, module and manifest. */
function policy() {
  const { csp } = JSON.parse(read("src-tauri/tauri.conf.json")).app.security;
  return csp
    .replace("script-src 'self'", "$& 'wasm-unsafe-eval'")
    .replace(/connect-src [^;]+/, "connect-src 'self'; manifest-src 'self'");
}

/** @param {string} address */
function checked(address) {
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (url && /^https?:$/.test(url.protocol) && !/[?#&]/.test(url.href)) return url.href;
  throw new Error(`The address must begin with https:// and have no ?, & or #, unlike ${address}`);
}

/** @type {(html: string, address?: string) => string} */
function forBrowsers(html, address) {
  const { description } = JSON.parse(read("crates/web/site/manifest.json"));
  const head = [
    `<meta http-equiv="Content-Security-Policy" content="${policy()}">`,
    `<meta name="description" content="${description}">`,
    address && `<link rel="canonical" href="${checked(address)}">`,
    '<link rel="manifest" href="manifest.json">',
    '<link rel="icon" href="icons/icon.svg">',
    '<link rel="apple-touch-icon" href="icons/maskable.png">',
    '<link rel="preload" href="web/game_bg.wasm" as="fetch" crossorigin>',
    // Run ahead of the page's other modules, it starts the game while they are on their way.
    '<script type="module" async src="app/shell.js"></script>',
    ...String(read("crates/web/site/app/shell.js"))
      .match(/(?<=from "\.\.\/).+(?=";)/g)
      .map((path) => `<link rel="modulepreload" href="${path}">`),
  ];
  const splash = '<img src="icons/icon.svg" alt="Lights Out" width="96" height="96">';
  return html
    .replace('<meta charset="utf-8">', (first) => [first, ...head].filter(Boolean).join("\n    "))
    .replace("<main>", `<main>${splash}`);
}

/**
 * All but the service worker.
 *
 * @param {string} game the folder of the WebAssembly, its bindings and their licences
 * @param {string} [address] where the site will be published
 * @returns {Site}
 */
export function gatherSite(game, address) {
  const files = [
    ...filesIn(join(ROOT, "ui")),
    ...filesIn(join(ROOT, "crates/web/site")),
    ...filesIn(game, "web/"),
    ...ICONS.map((name) => [`icons/${name}`, read(`icons/${name}`)]),
    ["LICENSE.txt", read("LICENSE")],
  ];
  const site = new Map(files.filter(([path]) => !path.endsWith("/store.json")).map(minified));
  site.delete(SERVICE_WORKER);
  return site.set("index.html", Buffer.from(forBrowsers(String(site.get("index.html")), address)));
}

/**
 * Adds the service worker, which names every other file and its hash.
 *
 * @param {Site} site
 * @returns {Site}
 */
export function sealed(site) {
  // Some hosts answer for index.html only under its folder's name.
  const hashes = [...site]
    .filter(([path]) => path !== SERVICE_WORKER && !path.endsWith(".txt"))
    .map(([path, bytes]) => [path === "index.html" ? "./" : path, hashOf(bytes)]);
  const build = { version: hashOf(String(hashes)), files: Object.fromEntries(hashes) };
  const source = String(read(`crates/web/site/${SERVICE_WORKER}`));
  const filled = source.replace(/(?<=const BUILD = ).*(?=;)/, () => JSON.stringify(build, null, 2));
  return new Map(site).set(SERVICE_WORKER, Buffer.from(filled));
}
