/** The names of the commands and of their keys. */

export const commandWords = {
  title: "Keys",
  action: "To do this",
  key: "Press",
  or: " or ",
  /** @param {string} key */
  readingTip: (key) => `With a screen reader, ${key} reads on, a line at a time.`,
  /** @param {string} key */
  keysTip: (key) => `${key} lists the keys.`,
  groups: {
    moving: "On the board",
    reading: "Reading aloud",
    playing: "Playing",
    stepping: "Stepping through a review, a solution, a lesson or sizes",
    patterns: "In Patterns",
    picture: "On a pattern’s picture",
    anywhere: "Anywhere",
  },
  names: {
    "read-board": "Read the board",
    "read-row": "Read this row",
    "read-column": "Read this column",
    "read-neighbours": "Read the neighbours",
    "next-lit": "Next lit tile",
    "previous-lit": "Previous lit tile",
    status: "Status",
    repeat: "Repeat",
    "go-to": "Go to",
    undo: "Undo",
    reset: "Reset",
    pause: "Pause",
    plan: "Plan",
    "play-plan": "Play plan",
    "clear-plan": "Clear plan",
    quiet: "Quiet patterns",
    hint: "Hint",
    solution: "Show solution",
    coach: "Coach",
    "new-round": "New round",
    "previous-step": "Previous step",
    "next-step": "Next step",
    work: "Have a lesson chase or eliminate",
    film: "Play as a film",
    "save-picture": "Save as PNG",
    "zoom-in": "Zoom in",
    "zoom-out": "Zoom out",
    "zoom-to-fit": "Show it all",
    "pan-left": "Look left",
    "pan-right": "Look right",
    "pan-up": "Look up",
    "pan-down": "Look down",
    back: "Back",
    keys: "List the keys",
    "read-on": "Read the next piece of text",
    "read-back": "Read the piece before",
    "larger-text": "Larger text",
    "smaller-text": "Smaller text",
    "normal-text": "Normal text size",
  },
  /** @type {[action: string, keys: string[]][]} */
  boardKeys: [
    ["Move from tile to tile", ["Arrows"]],
    ["Press the tile, or with Plan on, mark it", ["Enter", "Space"]],
    ["Start or end of the row", ["Home", "End"]],
    ["First or last tile", ["Ctrl+Home", "Ctrl+End"]],
  ],
  /** @type {(key: string, isApple: boolean) => string} */
  keyName: (key, isApple) =>
    key
      .replace("Mod", isApple ? "Cmd" : "Ctrl")
      .replace("Alt", isApple ? "Option" : "Alt")
      .replace("-", "Minus")
      .replace("=", "Equals")
      .replace(/Arrow(Left|Right|Up|Down)/, "$1 arrow")
      .replace("+,", "+Comma")
      .replace("+.", "+Full stop"),
};
