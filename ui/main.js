/** Starts the page: connects the shell, applies the settings and opens the play screen. */

import { announce, useNativeSpeech } from "./app/announcer.js";
import { listenForKeys, setAppCommands } from "./app/commands.js";
import { onNotices, platform } from "./app/door.js";
import { keepNamesFresh, keepTabInPage } from "./app/focus.js";
import { showNotices } from "./app/notices.js";
import { readOnCommands } from "./app/read-on.js";
import { goBack, openHome } from "./app/router.js";
import { loadSettings, textSizeCommands } from "./app/settings.js";
import { ignoreSlips } from "./app/slips.js";
import { createScreen } from "./screens/play/screen.js";
import { common } from "./words/common.js";

addEventListener("error", (event) => announce(common.unexpected(event.message)));
addEventListener("unhandledrejection", (event) => announce(common.unexpected(event.reason)));
onNotices(showNotices);

const [system] = await Promise.all([platform(), loadSettings()]);
if (system === "linux") {
  useNativeSpeech();
  keepNamesFresh();
  keepTabInPage();
}

setAppCommands({
  ...readOnCommands,
  ...textSizeCommands,
  back: goBack,
  keys: async () => (await import("./parts/key-list.js")).showKeyList(),
});
listenForKeys();
ignoreSlips();
openHome(createScreen());
