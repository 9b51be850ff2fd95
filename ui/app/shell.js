/** What the page runs in: here, Tauri. The browser build puts its own file in this one's place. */

/**
 * @typedef {object} Shell
 * @property {(command: string, args?: object) => Promise<any>} invoke
 * @property {(name: "shown" | "notice", handle: (payload: any) => void) => void} listen
 * @property {{ takeOver(): Promise<void> }} [browser] only in a browser, where a tab can take the
 *   saved game from another
 */

const { core, event } = Reflect.get(window, "__TAURI__");

/** @type {Shell} */
export const shell = {
  invoke: core.invoke,
  listen: (name, handle) =>
    event.listen(name, (/** @type {{ payload: unknown }} */ { payload }) => handle(payload)),
};
