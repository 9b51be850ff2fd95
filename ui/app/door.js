/** The page's one door to Rust. */

/** @typedef {import("../words/notices.js").Notice} Notice */

/** @typedef {ReturnType<typeof createDoor>} Door */

/** @param {import("./shell.js").Shell} shell */
export function createDoor(shell) {
  /** @type {typeof shell.invoke} */
  const invoke = (command, args) => shell.invoke(command, args);
  /** @type {Promise<unknown>} */
  let previous = Promise.resolve();
  /** @type {Rust.Notice[][]} those of the first replies, which come before there are words for them */
  const early = [];
  /** @type {(notices: Rust.Notice[]) => void} */
  let handleNotices = (notices) => void early.push(notices);
  let isPicking = false;

  return {
    invoke,
    browser: shell.browser,

    /**
     * Sends an action once the one before it has been answered, so that Rust sees them in order.
     *
     * @template {Rust.Request["area"]} Area
     * @param {Area} area
     * @param {Extract<Rust.Request, { area: Area }>["action"]} action
     * @returns {Promise<Extract<Rust.Reply, { area: Area }>>}
     */
    async act(area, action) {
      const answered = previous.then(() => invoke("act", { request: { area, action } }));
      previous = answered.catch(() => {});
      const reply = await answered;
      handleNotices(reply.notices);
      return reply;
    },

    /**
     * Asks where the app was left. At launch it need not wait its turn behind the settings.
     *
     * @returns {Promise<Rust.Place>}
     */
    async place() {
      const reply = await invoke("act", { request: { area: "place", action: { type: "show" } } });
      handleNotices(reply.notices);
      return reply.view;
    },

    /**
     * Sends a command that opens the system's file dialog. While one is open, another counts as
     * cancelled.
     *
     * @param {"export_records" | "import_records" | "save_pattern" | "save_worksheet"} command
     * @param {object} [args]
     */
    async pickFile(command, args) {
      if (isPicking) return null;
      isPicking = true;
      try {
        return await invoke(command, args);
      } finally {
        isPicking = false;
      }
    },

    /** @type {(text: string) => Promise<void>} */
    copyText: (text) => invoke("copy_text", { text }),

    /** @type {(code: string) => Promise<{ url: string, qr: string[] | null } | null>} */
    link: (code) => invoke("link", { code }),

    /** @returns {Promise<string>} the operating system, as Rust names it */
    platform: () => invoke("platform"),

    /** @param {typeof handleNotices} handle gets what every reply says about the saved data */
    onNotices(handle) {
      handleNotices = handle;
      for (const notices of early) handle(notices);
    },

    /** @param {(shown: boolean) => void} handle hears of the app being minimised or brought back */
    onShown(handle) {
      shell.listen("shown", handle);
    },

    /** @param {(notice: Notice) => void} handle hears what a browser has to say between replies */
    onNotice(handle) {
      if (shell.browser) shell.listen("notice", handle);
    },
  };
}
