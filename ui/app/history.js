/**
 * Screens and dialogs as layers in the page's history, so that Android's Back takes off the top
 * one, and leaves the app only when none is left. A link's `#` is taken out of the address, so that
 * neither Back nor a reload opens it again.
 */

/** @typedef {ReturnType<typeof createLayers>} Layers */

/** What follows the `#`, with any escapes undone. */
const fragment = () => new URLSearchParams(`=${location.hash.slice(1)}`).get("") ?? "";

/** @param {(link: string) => void} onLink hears of one that is followed while the page is open */
export function createLayers(onLink) {
  /** @type {(() => void)[]} how to take each layer off */
  const layers = [];

  /** @type {WeakSet<() => void>} a link takes these off, since their questions would go stale */
  const dialogs = new WeakSet();

  /** How many layers there will be once the history has caught up. */
  let wanted = 0;

  const firstLink = fragment();
  let link = "";

  history.replaceState(0, "", firstLink ? location.href.split("#")[0] : null);

  addEventListener("popstate", () => {
    // A link adds an entry that is no layer.
    if (history.state === null) {
      link = fragment();
      history.replaceState(layers.length + 1, "", location.href.split("#")[0]);
    }
    const depth = Number(history.state);
    // Going forward leads to a layer that is gone.
    const staying = layers.filter((layer) => !link || !dialogs.has(layer));
    if (depth > layers.length) return history.go(staying.length - depth);
    wanted = depth;
    for (const remove of layers.splice(depth).reverse()) remove();
    if (link) onLink(link);
    link = "";
  });

  /**
   * Adds a layer, and returns a way to take it off, with any above it.
   *
   * @param {() => void} remove runs when it is taken off, by whatever means
   */
  function add(remove, isDialog = false) {
    if (isDialog) dialogs.add(remove);
    const below = layers.length;
    wanted = layers.push(remove);
    history.pushState(wanted, "");
    return () => {
      if (layers[below] !== remove || wanted !== layers.length) return;
      wanted = below;
      history.go(below - layers.length);
    };
  }

  return { add, firstLink };
}
