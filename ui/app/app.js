/** The services that `main.js` makes once and hands to every screen. Only their type is here. */

/**
 * @typedef {object} App
 * @property {import("./announcer.js").Announcer} announcer
 * @property {import("./commands.js").Commands} commands
 * @property {import("./dialogs.js").Dialogs} dialogs
 * @property {import("./door.js").Door} door
 * @property {import("./feedback.js").Feedback} feedback
 * @property {import("./focus.js").Focus} focus
 * @property {import("./language.js").Language} language
 * @property {import("./presence.js").Presence} presence
 * @property {import("./queue.js").Queue} queue
 * @property {import("./router.js").Router} router
 * @property {import("./settings.js").Settings} settings
 * @property {import("./slips.js").Slips} slips
 */

export {};
