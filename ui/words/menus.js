/** The tabs and what they list, Settings, Accessibility and Privacy. */

export const tabWords = {
  label: "Sections",
  about: {
    "how-to-play": "The rules, the modes, the score and the chase table",
    solver: "The fewest presses for a board from anywhere",
    patterns: "The pictures that giant boards draw",
    scores: "Your bests and your history, to keep or move",
    settings: "Theme, text size, sound, touch and speech",
    accessibility: "Playing by ear, by keyboard or with unsteady hands",
    keys: "Everything that the keyboard can do",
    privacy: "Works offline and collects nothing",
  },
};

export const settingsWords = {
  theme: "Theme",
  /** @type {Record<Rust.Theme, string>} */
  themes: { system: "System", light: "Light", dark: "Dark", "high-contrast": "High contrast" },
  textSize: "Text size",
  /** @param {number} size */
  percent: (size) => `${size}%`,
  toggles: {
    coordinates: "Show coordinates",
    hideClock: "Show the clock",
    skipHelpQuestion: "Ask before help marks a round",
    sound: "Sound",
    vibration: "Vibration",
    ignoreRepeats: "Ignore a quick repeat on the same tile",
    selectFirst: "Select a tile before pressing it",
  },
  unsteadyHands: "For unsteady hands",
  speech: "Spoken after a press",
  /** @type {Record<Rust.Speech, string>} */
  speeches: { brief: "Brief", detailed: "Detailed" },
  speechExample:
    "Brief gives the tile’s new state and the lights left. Detailed adds each neighbour that changed.",
};

export const accessibilitySections = [
  {
    heading: "Playing by ear",
    paragraphs: [
      "Each tile is a button that says its row, column and state. Read the board gives every row at once: “Row 1: 2, 5” means that columns 2 and 5 are lit, “dark” means none, and “all but 1” means every column except the first.",
      "Alt+F and Alt+D (Option on a Mac) read the text of any screen or dialog, forwards and back, a paragraph or table row at a time. They help where a reader’s own browsing keys do not work, as with Orca 43.",
      "Without a keyboard, open Read aloud, just after the board. Its buttons act on the tile that you last pressed or focused. The latest message is also written there, for braille and magnifiers.",
      "Hearing a grid a row at a time is still slower than seeing it. Time is only 5 of a score’s 100 points, and the chase, which Learn teaches, needs just one row in mind at a time.",
    ],
  },
  {
    heading: "Planning ahead",
    paragraphs: [
      "Alt+I turns Plan on and off. With Plan on, a tile is marked instead of pressed, and its name ends in “marked”. Alt+Y plays the plan, and Alt+X clears it. Marks cost nothing, and the read-aloud commands include them.",
    ],
  },
  {
    heading: "Finding your way",
    paragraphs: [
      "Escape or Alt+Left goes back a screen, and from the board to Home. Home starts every kind of round, and ends with four tabs: Play, Learn, Solve and Me. The app opens where you left it.",
    ],
  },
  {
    heading: "What has been tested",
    paragraphs: [
      "Tested: Orca 43 and Orca 48 on Linux, by automated tests that listen to the real app.",
      "Not tested: NVDA, JAWS, VoiceOver and TalkBack, or any braille display. The app is built to work with them, but has not been tried with any.",
    ],
  },
  {
    heading: "Seeing and moving",
    paragraphs: [
      "Settings has a high-contrast theme, text up to 200% and coordinates round the board. A lit tile differs by its bright centre as well as by colour. The app follows your system’s forced colours and reduced motion, and nothing flashes.",
      "For unsteady hands, Settings can ignore a quick repeat on the same tile, or have one tap select a tile and the next press it. The second half of a double tap never acts on a button that has only just appeared.",
    ],
  },
];

export const privacyPromise = "Lights Out works offline and collects nothing.";

/** @param {boolean} isBrowser */
export const privacySections = (isBrowser) => [
  {
    heading: "What is sent",
    paragraphs: [
      isBrowser
        ? `${privacyPromise} It has no account, advertisements, analytics or crash reports. It fetches only its own files, from the site that you opened, whose host sees those requests as for any page.`
        : `${privacyPromise} It has no account, advertisements, analytics or crash reports, and never uses the network.`,
    ],
  },
  {
    heading: "What is kept",
    paragraphs: [
      "Your results and when you got them, the games in progress and your settings are kept on this device. Your system’s own backup may include them.",
      "The app opens or saves another file only when you choose one. It writes to the clipboard only when you share or copy, and reads only what you paste. A share code holds a board and its rules, and nothing about you.",
    ],
  },
  {
    heading: "Taking it away",
    paragraphs: [
      isBrowser
        ? "In Scores, you can export your results or clear them. Clearing this site’s data in your browser deletes all that the game kept."
        : "In Scores, you can export your results or clear them. On a phone, uninstalling deletes all that the app kept. On a computer, delete its folder, org.lightsout.game, as well.",
    ],
  },
];
