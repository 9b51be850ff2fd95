/** The Patterns screen: the solution of a board with every light on, at any size, as a picture. */

import { button, el, setAttributes, setAvailable, setChildren } from "../../app/dom.js";
import { useFileDialog } from "../../parts/file-dialog.js";
import { icon } from "../../parts/icons.js";
import { boardPage, messageBar } from "../../parts/page.js";
import { sentence, sentences } from "../../words/common.js";
import { number, t } from "../../words/messages.js";
import { writeError } from "../../words/notices.js";
import { square, patternWords as words } from "../../words/patterns.js";
import { createFigures } from "./figures.js";
import { createFrames } from "./frames.js";
import { createShares } from "./shares.js";
import { createSizeField } from "./size-field.js";
import { createViewer, iconButton } from "./viewer.js";

export const styles = ["patterns.css"];

/** @typedef {import("../../app/app.js").App} App */

const FIRST_SIZE = 100;
const SUGGESTED_SIZES = [5, 42, 100, 400, 1000, 4000];

/**
 * @param {App} app
 * @returns {import("../../app/router.js").Screen}
 */
export function createScreen(app) {
  /** @type {import("./frames.js").Frame} */
  let frame;
  /** The size last asked for, which the picture may not have caught up with. */
  let wanted = FIRST_SIZE;
  let isPlaying = false;

  const viewer = createViewer(app);
  const figures = createFigures();
  const shares = createShares(app);
  const frames = createFrames(app, (next) => {
    frame = next;
    viewer.show(frame);
    figures.show(frame);
    shares.show(frame.size);
    if (isPlaying) want(frame.size);
    else showControls();
  });

  const sizeField = createSizeField(app, {
    onShow: () => wanted,
    largest: () => frame.largest,
    choose: load,
  });
  const smaller = iconButton(app, "previous-step", "back", t("patterns.smaller"));
  const larger = iconButton(app, "next-step", "forward", t("patterns.larger"));
  const film = iconButton(app, "film", "play");
  const suggestions = SUGGESTED_SIZES.map((size) =>
    button(number(size), () => choose(size), { "aria-label": square(size) }),
  );
  const save = app.commands.button("save-picture", [
    icon("save"),
    t("commands.names.save-picture"),
  ]);

  function showControls() {
    setAvailable(smaller, wanted > 1);
    setAvailable(larger, wanted < frame.largest);
    for (const [at, size] of SUGGESTED_SIZES.entries()) {
      setAttributes(suggestions[at], { "aria-current": size === wanted ? true : null });
    }
  }

  /** @param {number} size */
  function want(size) {
    wanted = size;
    sizeField.show(size);
    showControls();
  }

  /** @param {boolean} playing */
  function setPlaying(playing) {
    if (playing !== isPlaying) setChildren(film, icon(playing ? "pause" : "play"));
    isPlaying = playing;
    setAttributes(film, { "aria-pressed": playing });
  }

  /** @type {(size: number, lead?: string) => Promise<void>} draws it, and says its figures */
  async function load(size, lead = "") {
    setPlaying(false);
    wanted = size;
    showControls();
    // A field that is taken off the screen may still hand in what was typed.
    if ((await frames.load(size)) && element.isConnected)
      app.announcer.sayUnseen(sentences(lead, words.summary(frame)));
  }

  /** @param {number} size */
  function choose(size) {
    if (size < 1) return app.announcer.say(t("patterns.smallest"));
    if (size > frame.largest)
      return app.announcer.say(t("patterns.largest", { size: square(frame.largest) }));
    want(size);
    load(size);
  }

  /** Silent between its start and its end. From the last size, it starts again at the first. */
  async function play() {
    setPlaying(true);
    // A field that changes under the cursor would be read out each time.
    if (document.activeElement === sizeField.field)
      app.focus.moveTo(film, "", { lead: t("patterns.playing") });
    else app.announcer.sayUnseen(t("patterns.playing"));
    try {
      for (let size = (wanted % frame.largest) + 1; size <= frame.largest; size++) {
        if (!(await frames.load(size, { finalOnly: true }))) return;
      }
    } catch (error) {
      setPlaying(false);
      throw error;
    }
    stop();
  }

  function stop() {
    if (!isPlaying) return;
    if (frame.size !== wanted || frame.proof === "pending")
      return void load(wanted, t("patterns.stopped"));
    setPlaying(false);
    frames.cancel();
    app.announcer.sayUnseen(sentences(t("patterns.stopped"), words.summary(frame)));
  }

  function savePicture() {
    stop();
    const size = wanted;
    const write = async () =>
      (await app.door.pickFile("save_pattern", { size }))
        ? t("patterns.saved", { size: square(size) })
        : "";
    useFileDialog(app, write, writeError);
  }

  sizeField.field.addEventListener("focus", stop);
  app.presence.onChange(() => app.presence.isInView() || stop());

  const element = boardPage(app, t("common.screens.patterns"), {
    before: [
      el(
        "div",
        { class: "size-row" },
        sizeField.element,
        el("div", { class: "buttons" }, smaller, larger, film),
      ),
    ],
    board: viewer.element,
    after: [
      figures.element,
      el("p", { class: "small muted" }, t("patterns.about")),
      el(
        "div",
        { class: "segments", role: "group", "aria-label": t("patterns.suggested") },
        ...suggestions,
      ),
      save,
      shares.element,
    ],
  });
  element.classList.add("patterns");
  element.append(messageBar());

  return {
    element,
    async show() {
      setPlaying(false);
      sizeField.show(wanted);
      if (frame?.size !== wanted || frame.proof === "pending") await frames.load(wanted);
    },
    arrive() {
      const lead = sentences(
        sentence(t("common.screens.patterns")),
        t("patterns.about"),
        words.summary(frame),
      );
      app.focus.moveTo(viewer.picture, "", { lead, preventScroll: true });
    },
    hide() {
      setPlaying(false);
      frames.cancel();
    },
    commands: {
      ...viewer.commands,
      "previous-step": () => choose(wanted - 1),
      "next-step": () => choose(wanted + 1),
      film: () => (isPlaying ? stop() : void play()),
      "save-picture": savePicture,
      status: () => app.announcer.sayUnseen(sentences(words.summary(frame), viewer.describe())),
      repeat: () => app.announcer.sayUnseen(app.announcer.latest()),
    },
  };
}
