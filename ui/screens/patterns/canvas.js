/** A canvas that shows part of a picture, with one of its pixels to each of the screen's. */

import { el } from "../../app/dom.js";
import { shadesOf } from "./shading.js";

/** @typedef {import("../../app/app.js").App} App */

/** @param {HTMLCanvasElement} canvas */
const contextOf = (canvas) => /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));

/** @param {CSSStyleDeclaration} style gives the colours of no press, of half and of a press */
function paletteOf(style) {
  const context = contextOf(el("canvas", { width: 256, height: 1 }));
  const ramp = context.createLinearGradient(0.5, 0, 255.5, 0);
  ramp.addColorStop(0, style.backgroundColor);
  const half = style.getPropertyValue("--half-lit").trim();
  if (half) ramp.addColorStop(0.5, half);
  ramp.addColorStop(1, style.color);
  context.fillStyle = ramp;
  context.fillRect(0, 0, 256, 1);
  return new Uint32Array(context.getImageData(0, 0, 256, 1).data.buffer);
}

/** @param {App} app */
export function createCanvas(app) {
  const element = el("canvas");
  /** @type {{ frame: import("./frames.js").Frame, view: import("./view.js").View } | undefined} */
  let scene;
  /** @type {Uint32Array | undefined} */
  let palette;
  let image = new ImageData(1, 1);
  let request = 0;

  function paint() {
    cancelAnimationFrame(request);
    request = 0;
    const side = Math.round(element.clientWidth * devicePixelRatio);
    if (!scene || side === 0) return;
    if (image.width !== side) {
      image = new ImageData(side, side);
      element.width = side;
      element.height = side;
    }
    palette ??= paletteOf(getComputedStyle(element));
    colourIn(new Uint32Array(image.data.buffer), shadesOf(scene.frame, scene.view, side), palette);
    contextOf(element).putImageData(image, 0, 0);
  }

  function paintSoon() {
    request ||= requestAnimationFrame(paint);
  }

  function recolour() {
    palette = undefined;
    paintSoon();
  }

  function followDensity() {
    const density = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    density.addEventListener("change", followDensity, { once: true });
    paintSoon();
  }

  new ResizeObserver(paintSoon).observe(element);
  followDensity();
  app.settings.onChange(recolour);
  matchMedia("(forced-colors: active)").addEventListener("change", recolour);

  return {
    element,
    /** @type {(frame: import("./frames.js").Frame, view: import("./view.js").View) => void} */
    show(frame, view) {
      // A new picture is painted at once, so that a late frame cannot bring two close together.
      const isNew = frame !== scene?.frame;
      scene = { frame, view };
      if (isNew) paint();
      else paintSoon();
    },
  };
}

/** @type {(pixels: Uint32Array, shades: Uint8ClampedArray, palette: Uint32Array) => void} */
function colourIn(pixels, shades, palette) {
  for (let at = 0; at < shades.length; at++) pixels[at] = palette[shades[at]];
}
