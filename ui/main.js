/** Starts the page: makes each service once, and hands the router its screens. */

import { createAnnouncer } from "./app/announcer.js";
import { createCommands, hideWebView } from "./app/commands.js";
import { createDialogs } from "./app/dialogs.js";
import { el } from "./app/dom.js";
import { createDoor } from "./app/door.js";
import { createFeedback } from "./app/feedback.js";
import { createFocus, describeCurrentTab, keepTabInPage } from "./app/focus.js";
import { createLayers } from "./app/history.js";
import { createLanguage } from "./app/language.js";
import { changeLanguage, lazyScreens, whenLoaded } from "./app/loader.js";
import { showNotices } from "./app/notices.js";
import { createPresence } from "./app/presence.js";
import { createQueue } from "./app/queue.js";
import { readOnCommands } from "./app/read-on.js";
import { createRouter } from "./app/router.js";
import { loadSettings, textSizeCommands } from "./app/settings.js";
import { shell } from "./app/shell.js";
import { createSlips } from "./app/slips.js";
import { createScreen as createPlayScreen } from "./screens/play/screen.js";
import { unexpected } from "./words/common.js";
import { t } from "./words/messages.js";

/** For when not even the messages can be fetched. */
const NO_WORDS = "Lights Out could not start. Open it again.";

const language = createLanguage();
const { withAllWords } = language;

const SCREENS = {
  accessibility: () => withAllWords(import("./screens/accessibility.js")),
  chapter: () => withAllWords(import("./screens/chapter.js")),
  daily: () => withAllWords(import("./screens/daily/screen.js")),
  "free-play": () => withAllWords(import("./screens/free-play.js")),
  home: () => import("./screens/home.js"),
  "how-to-play": () => withAllWords(import("./screens/how-to-play.js")),
  learn: () => withAllWords(import("./screens/learn.js")),
  lesson: () => withAllWords(import("./screens/lesson/screen.js")),
  levels: () => withAllWords(import("./screens/levels.js")),
  me: () => withAllWords(import("./screens/me.js")),
  patterns: () => withAllWords(import("./screens/patterns/screen.js")),
  play: async () => ({ createScreen: createPlayScreen }),
  privacy: () => withAllWords(import("./screens/privacy.js")),
  review: () => withAllWords(import("./screens/review/screen.js")),
  scores: () => withAllWords(import("./screens/scores/screen.js")),
  settings: () => withAllWords(import("./screens/settings.js")),
  solve: () => withAllWords(import("./screens/solve.js")),
  solver: () => withAllWords(import("./screens/solver/screen.js")),
};

const door = createDoor(shell);
const announcer = createAnnouncer();
const focus = createFocus(announcer);
const presence = createPresence(door);
if (!door.browser) hideWebView();

const [system, settings, place] = await Promise.all([
  door.platform(),
  loadSettings(door).then(async (loaded) => {
    await language.start(loaded.current().language);
    return loaded;
  }),
  door.place().catch(() => []),
]).catch(async (error) => {
  const text = await language.start("system").then(
    () => t("common.notStarted"),
    () => NO_WORDS,
  );
  document.querySelector("main")?.replaceChildren(el("p", { role: "alert" }, text));
  throw error;
});
addEventListener("error", (event) => announcer.say(unexpected(event.message)));
addEventListener("unhandledrejection", (event) => announcer.say(unexpected(event.reason)));
showNotices({ announcer, door, focus, settings });
if (system === "linux") {
  document.documentElement.classList.add("linux");
  announcer.speakThrough((text) => door.invoke("announce", { text }));
  describeCurrentTab();
  focus.keepNamesFresh();
  keepTabInPage();
}
if (system === "macos" || system === "ios") announcer.speakAfterMoves();

const queue = createQueue();
const layers = createLayers(followLink);
const slips = createSlips();
const commands = createCommands(queue);
// Any sooner, the theme would cost the launch a frame with nothing in it.
const beforeFirstScreen = settings.follow;
const router = createRouter({ announcer, commands, door, focus, layers, queue, beforeFirstScreen });

/** @type {import("./app/app.js").App} */
const app = {
  announcer,
  commands,
  dialogs: createDialogs({ announcer, focus, layers, presence, queue, slips }),
  door,
  feedback: createFeedback(settings),
  focus,
  language,
  presence,
  queue,
  router,
  settings,
  slips,
};

commands.setForApp({
  ...readOnCommands(announcer),
  ...textSizeCommands(settings, announcer),
  back: router.back,
  keys: async () => (await whenLoaded(app, import("./parts/key-list.js")))?.showKeyList(app),
});
addEventListener("languagechange", () => {
  if (settings.current().language === "system") changeLanguage(app, "system");
});
const link = layers.firstLink;
const isOpen = link && (await (await links())?.openLinkQuietly(door, link));
router.start(lazyScreens(app, SCREENS), isOpen ? [] : place);
if (link && !isOpen) followLink(link);

function links() {
  return whenLoaded(app, import("./parts/links.js"));
}

/** @param {string} code */
function followLink(code) {
  queue.add(async () => (await links())?.openLink(app, code));
}
