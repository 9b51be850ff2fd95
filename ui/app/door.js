/** The page's one door to Rust. */

/**
 * @typedef {object} Tauri
 * @property {{ invoke(command: string, args?: object): Promise<any> }} core
 * @property {{ listen(name: string, handle: (event: { payload: any }) => void): unknown }} event
 */

/** @type {Tauri} */
const tauri = Reflect.get(window, "__TAURI__");

export const invoke = tauri.core.invoke;

/** @type {Promise<unknown>} */
let previous = Promise.resolve();

/** @type {(notices: Rust.Notice[]) => void} */
let handleNotices = () => {};

/**
 * Sends an action once the one before it has been answered, so that Rust sees them in order.
 *
 * @template {Rust.Request["area"]} Area
 * @param {Area} area
 * @param {Extract<Rust.Request, { area: Area }>["action"]} action
 * @returns {Promise<Extract<Rust.Reply, { area: Area }>>}
 */
export async function act(area, action) {
  const answered = previous.then(() => invoke("act", { request: { area, action } }));
  previous = answered.catch(() => {});
  const reply = await answered;
  handleNotices(reply.notices);
  return reply;
}

/** @param {typeof handleNotices} handle gets what every reply says about the saved data */
export function onNotices(handle) {
  handleNotices = handle;
}

/** @param {(shown: boolean) => void} handle hears of the app being minimised or brought back */
export function onShown(handle) {
  tauri.event.listen("shown", (event) => handle(event.payload));
}

/** @returns {Promise<string>} the operating system, as Rust names it */
export const platform = () => invoke("platform");

/** @type {(text: string) => Promise<void>} */
export const copyText = (text) => invoke("copy_text", { text });
