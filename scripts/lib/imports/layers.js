/** Finds imports that point up the layers, or across a layer whose members stand apart. */

/**
 * @param {import("./circles.js").Import[]} imports
 * @param {object} rules
 * @param {string[][]} rules.layers top-level names, lowest first; any other name is free
 * @param {string} rules.apart the layer whose members may not import each other
 * @returns {string[]}
 */
export function layerFaults(imports, { layers, apart }) {
  const height = (name) => layers.findIndex((layer) => layer.includes(name));
  const faults = new Set();
  for (const { from, to } of imports) {
    const [[ours, member], [theirs, other]] = [from.path, to.path];
    const fault = (why) => faults.add(`${from.file} imports ${to.file}, but ${why}.`);
    if (height(ours) >= 0 && height(ours) < height(theirs)) {
      fault(`${ours} lies below ${theirs}`);
    } else if (ours === apart && theirs === apart && member && other && member !== other) {
      fault(`${apart} may not import each other`);
    }
  }
  return [...faults];
}
