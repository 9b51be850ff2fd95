/**
 * Screens and dialogs as layers in the page's history, so that Android's Back takes off the top
 * one, and leaves the app only when none is left.
 */

/** @typedef {ReturnType<typeof createLayers>} Layers */

export function createLayers() {
  /** @type {(() => void)[]} how to take each layer off */
  const layers = [];

  /** How many layers there will be once the history has caught up. */
  let wanted = 0;

  history.replaceState(0, "");

  addEventListener("popstate", () => {
    const depth = Number(history.state);
    // Going forward leads to a layer that is gone.
    if (depth > layers.length) return history.go(layers.length - depth);
    wanted = depth;
    for (const remove of layers.splice(depth).reverse()) remove();
  });

  /**
   * Adds a layer, and returns a way to take it off, with any above it.
   *
   * @param {() => void} remove runs when it is taken off, by whatever means
   */
  function add(remove) {
    const below = layers.length;
    wanted = layers.push(remove);
    history.pushState(wanted, "");
    return () => {
      if (layers[below] !== remove || wanted !== layers.length) return;
      wanted = below;
      history.go(below - layers.length);
    };
  }

  return { add };
}
