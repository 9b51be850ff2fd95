/** The play screen and a round's result. */

import { boardWords } from "./board.js";
import { capitalised, common, count, day, duration, list, presses, sentences } from "./common.js";
import { ruleWords } from "./rules.js";
import { shareWords } from "./sharing.js";

/** @type {Record<Rust.Barred, string>} */
const BARRED = {
  inert: "This tile cannot be pressed.",
  "only-switches": "The lights cannot be pressed here. Press a switch instead.",
  "only-lit": "That tile is dark. Only a lit tile can be pressed.",
  "lit-next": "That tile is dark, and it is a lit tile’s turn.",
  "dark-next": "That tile is lit, and it is a dark tile’s turn.",
};

/** @type {Record<Rust.Barred, string>} */
const BARRED_AFTER_PLAN = {
  ...BARRED,
  "only-lit": "After your plan that tile is dark. Only a lit tile can be pressed.",
  "lit-next": "After your plan that tile is dark, and it is a lit tile’s turn.",
  "dark-next": "After your plan that tile is lit, and it is a dark tile’s turn.",
};

/** @type {Record<Exclude<Rust.Refusal, { error: unknown } | { why: unknown } | { cause: unknown }>["code"], string>} */
const REFUSALS = {
  paused: "The game is paused.",
  "board-is-over": "This board is over.",
  "cannot-press": BARRED.inert,
  "plan-clears": "Your plan clears the board already.",
  "nothing-to-undo": "Nothing to undo.",
  "nothing-to-reset": "The board is at its start already.",
  "nothing-to-solve": "The board is at its goal already.",
  "nothing-planned": "Nothing is marked. With Plan on, choosing a tile marks it.",
  "no-chase": "The coach needs the classic rules.",
  "level-locked": "That level is locked. Clear one nearer to it first.",
  "day-to-come": "That day has not come yet.",
  "not-here": "That is not available in this kind of round.",
};

/** @type {Record<Rust.Twist, string>} */
const TWISTS = {
  "wrap-round": "Wrap-round",
  holes: "Holes",
  hexagons: "Hexagons",
  "three-states": "Three states",
  knights: "Knights",
  "lit-only": "Lit only",
  cube: "The cube",
};

/** @type {Record<Rust.NoQuiet, string>} */
const NO_QUIET = {
  "not-learnt":
    "Plan offers quiet patterns once you finish the lesson Quiet patterns or Reach par.",
  "plan-is-off": "Turn Plan on to try the quiet patterns.",
  "order-matters": "Order matters here, so a quiet pattern cannot be added to a plan.",
  "no-patterns": "This board has no quiet patterns.",
  "too-many": "This board has too many quiet patterns to list.",
  "no-such-pattern": "This board has no such quiet pattern.",
};

/** @param {number[]} columns counted from 0 */
const columnList = (columns) =>
  `${columns.length === 1 ? "column" : "columns"} ${list(columns.map((at) => `${at + 1}`))}`;

/** @param {boolean} [bestKnown] */
const parLabel = (bestKnown) => (bestKnown ? "Best known" : "Par");

export const playWords = {
  rule: "Turn every light off: a press flips a tile and those above, below and beside it. Par is the fewest presses that can do it.",
  turnCube: "Swipe or use the arrows to turn it.",
  holes: "A hole has no light, and a press stops at it.",
  home: "Home",
  menu: "Menu",
  help: "Help",

  /** @param {Rust.LevelName} name */
  level: ({ chapter, number }) =>
    chapter ? `${common.chapters[chapter]} ${number}` : `Level ${number}`,
  /**
   * @param {{ kind: Rust.Kind, level: Rust.LevelName | null }} round
   * @returns {string}
   */
  kind({ kind, level }) {
    if (level) return playWords.level(level);
    if (kind === "practice") return "Practice";
    if (typeof kind === "string") return common.modes[kind];
    if ("twist" in kind) return `Twist, ${day(kind.twist)}`;
    return "level" in kind ? `Level ${kind.level}` : `Daily, ${day(kind.daily)}`;
  },
  twists: TWISTS,
  /** @param {Rust.PlayView} view what stands under the round's name */
  detail: ({ twist, boardNumber, boardCount, sandbox, assisted, plan }) =>
    [
      twist && TWISTS[twist],
      boardCount > 1 && `Board ${boardNumber} of ${boardCount}`,
      sandbox && "Sandbox",
      assisted && "Assisted",
      plan?.preview && "Preview",
    ]
      .filter(Boolean)
      .join(" · "),
  parLabel,
  presses: "Presses",
  time: "Time",
  /** @param {number} ms */
  minutes: (ms) => `${Math.floor(ms / 60_000)} min`,
  board: "Board",
  assisted: "Assisted",

  restart: "Restart",
  resume: "Resume",
  pausedTitle: "Paused",
  giveUp: "Give up",
  share: "Share",
  rules: "Rules",
  nextBoard: "Next board",

  /**
   * @param {Rust.PlayView} view
   * @returns {string}
   */
  where: ({ kind, level, twist, boardNumber, boardCount }) =>
    boardCount > 1
      ? `${playWords.kind({ kind, level })}, board ${boardNumber} of ${boardCount}.`
      : sentences(`${playWords.kind({ kind, level })}.`, twist && `${TWISTS[twist]}.`),
  /** @param {Rust.PlayView} view */
  par: (view) => (view.sandbox ? "Sandbox." : `${parLabel(view.bestKnown)} ${view.par}.`),
  /** @param {number} made */
  pressesMade: (made) => `${presses(made)}.`,
  /** @param {number} ms */
  timeTaken: (ms) => `Time ${duration(ms)}.`,
  /** @param {Rust.PlayView} view */
  boardOfRound: (view) => `Board ${view.boardNumber} of ${view.boardCount}.`,

  /** @param {string} place */
  undone: (place) => `Undone: ${place}.`,
  undoCounts: "An undo counts as a press.",
  slipUndone: "Undone. Back to where you were.",
  reset: "Reset to the start. Your presses still count.",
  restarted: "Restarted from zero.",
  paused: "Paused. The clock has stopped.",
  resumed: "Resumed.",
  gaveUp: "You gave up that board.",
  /** @param {number} number */
  gaveUpEarlier: (number) => `You gave up board ${number}.`,
  /** @type {(made: number, par: number, bestKnown: boolean) => string} */
  cleared: (made, par, bestKnown) =>
    sentences(
      `Board cleared in ${presses(made)}, ${parLabel(bestKnown).toLowerCase()} ${par}.`,
      made <= par && !bestKnown && "Perfect!",
    ),

  /** @type {Record<Rust.Help, string>} */
  helpAbout: {
    hint: "Points to one good press",
    solution: "Rings every tile to press",
    coach: "Talks you through a method that always works",
  },
  hinted: "Press this tile next.",
  hintedSwitch: "Press this switch next.",
  /** @type {(reason: Rust.Reason, place: string, columns: number[]) => string} of its cells */
  reason(reason, place, columns) {
    switch (reason.type) {
      case "clears":
        return "This press clears the board.";
      case "only-allowed":
        return "This is the only tile that can be pressed now.";
      case "only-reach":
        return `${capitalised(place)} has to change, and only this press reaches it.`;
      case "others-made":
        return `${capitalised(place)} has to change, and you have made every other press that reaches it.`;
      case "first-left":
        return `From the top left, ${place} is the first tile to change. Any other press that reaches it spoils an earlier one.`;
      case "lone-shape":
        return reason.times === 1
          ? "This shape stands alone, and one press here clears it."
          : `This shape stands alone, and ${presses(reason.times)} here clear it.`;
      case "whole-shape":
        return reason.times === 1
          ? "This shape is whole, and one press here clears it."
          : `This shape is whole, and ${presses(reason.times)} here clear it.`;
      case "lone-pair":
        return "Two shapes overlap here. This press clears one, and leaves the other whole.";
      case "chase":
        return "One chase down the rows clears this board. This press puts out the light above it.";
      case "signature":
        return `The last row is the signature of ${columnList(reason.fix)}. Press there in row 1, then chase the lights down.`;
      case "signature-ahead":
        return `A chase would leave ${columnList(columns)} lit in the last row. Pressing ${columnList(reason.fix)} in row 1 cures that.`;
    }
  },
  /** @param {number} left */
  solutionShown: (left) => `Solution shown: ${presses(left)}, in any order.`,
  /** @type {(left: number, place: string) => string} */
  orderShown: (left, place) =>
    `Solution shown: ${presses(left)}, in the numbered order. Press ${place} first.`,
  /** @type {(left: number, place: string) => string} */
  orderLeft: (left, place) => `${presses(left)} left. Press ${place} next.`,
  /** @param {Rust.Lost} lost */
  lost: ({ proven, undos }) =>
    sentences(
      proven
        ? "No allowed order clears the board from here."
        : "No way to clear the board from here is known.",
      `Undo ${presses(undos)} to get back on track.`,
    ),
  blocked: "No tile can be pressed now. Undo takes a press back.",
  barred: BARRED,
  /** @type {Record<Rust.Wanted, string>} under a picture of such a tile */
  turnLabel: { lit: "Lit next", dark: "Dark next" },
  /** @param {number} left */
  solutionLeft: (left) => `${presses(left)} left.`,
  helpOff: "Help hidden.",
  leftTheChase: "That was another tile, but we can go on from here.",
  /** @param {string} press */
  chase: (press) => `Press ${press} to put out the light above it.`,
  chaseBegins: "We chase the lights downwards, a row at a time.",
  /** @type {(lastRow: number[], fix: number[], press: string) => string} */
  fix: (lastRow, fix, press) =>
    `The chase leaves ${columnList(lastRow)} lit in the last row. Pressing ${columnList(fix)} in row 1 and chasing again cures that. Press ${press}.`,
  /** @param {string} press */
  fixGoesOn: (press) => `Row 1 is not finished yet. Press ${press} before chasing again.`,
  previewPreface: "In the preview:",
  offer: "Stuck? Help can point to a good press, and Learn teaches a way to clear every board.",
  clockFailing: "The time on show may be wrong, because the game is not answering. Trying again.",
  nowAssisted: "This round is now assisted.",

  /** @type {Record<Rust.Question, { title: string, text: string, accept: string }>} */
  questions: {
    "give-up": {
      title: "Give up this board?",
      text: "It will be left unfinished.",
      accept: "Give up",
    },
    "new-round": {
      title: "Start a new round?",
      text: "The round in progress will be lost, with its presses and marks, and nothing is recorded.",
      accept: "New round",
    },
    "replace-practice": {
      title: "Practise another board?",
      text: "The practice board that is open will be lost, with its presses and marks.",
      accept: "Open this board",
    },
    "use-help": {
      title: "Play this round with help?",
      text: "Help marks a round as assisted. It stays in your history, but earns no personal best and at most one star.",
      accept: "Use help",
    },
  },
  useHint: "Use hint",
  stopAsking: "Don’t ask again",

  /** @param {Rust.Refusal} reason */
  refusal(reason) {
    if (reason.code === "rules") return ruleWords.rulesError(reason.error);
    if (reason.code === "unplayable") return ruleWords.unplayable(reason.error);
    if (reason.code === "not-allowed") return BARRED[reason.why];
    if (reason.code === "not-allowed-after-plan") return BARRED_AFTER_PLAN[reason.why];
    if (reason.code === "bad-code") return shareWords.badCode(reason.error);
    if (reason.code === "no-quiet") return NO_QUIET[reason.cause];
    return REFUSALS[reason.code];
  },
};

export const planWords = {
  on: "Plan on.",
  off: "Plan off.",
  previews:
    "Mark tiles to try them out. The board previews your plan, in stripes, and nothing counts until you play it.",
  inOrder:
    "Mark tiles in the order you would press them. The board previews your plan, and nothing counts until you play it.",
  cut: "Marks that no longer fit the board have been taken off the plan.",
  /** @param {number} step */
  markedStep: (step) => `Marked as step ${step}.`,
  marksOnly:
    "Mark the tiles you mean to press. Nothing counts until you play the plan. A scored round has no preview.",
  empty: "The plan is empty.",
  cleared: "Plan cleared.",
  /** @param {number} times */
  marked: (times) =>
    times === 0 ? "Unmarked." : `${capitalised(boardWords.mark(boardWords.marks.plan, times))}.`,
  /** @param {number} marks */
  length: (marks) => `The plan has ${presses(marks)}.`,
  /** @type {(preview: Rust.BoardView, sandbox: boolean) => string} */
  previewed({ goal, remaining }, sandbox) {
    if (remaining === 0 && !sandbox) return "It would clear the board.";
    return goal === "off"
      ? `It would leave ${remaining} lit.`
      : `It would leave ${remaining} to go.`;
  },
  /** @param {number[]} lengths that the patterns would give the plan, the shortest first */
  withQuiet: (lengths) =>
    lengths.length > 3
      ? `The best quiet pattern makes it ${lengths[0]}.`
      : `A quiet pattern makes it ${list(lengths.map(String), "disjunction")}.`,
  noShorter: "No quiet pattern shortens it.",
  quietInMenu: "Choose one in Menu.",
  /** @type {(pattern: number, change: number) => string} under the length that it gives */
  quietChange(pattern, change) {
    if (change === 0) return `The same, with pattern ${pattern + 1}`;
    return change < 0
      ? `${-change} fewer, with pattern ${pattern + 1}`
      : `${change} more, with pattern ${pattern + 1}`;
  },
  /** @param {number} pattern */
  quietAdded: (pattern) => `Added pattern ${pattern + 1}.`,
  /** @param {number} made */
  played: (made) => `Played ${presses(made)}.`,
};

export const resultWords = {
  score: "Score",
  /** @param {number} total */
  scored: (total) => `Score ${total}.`,
  personalBest: "Personal best!",
  /** @param {number} best */
  yourBest: (best) => `Your best is ${best}.`,
  assistedScore: "Assisted, so no personal best.",
  assistedStars: "Assisted, so one star at most.",
  levelAfresh: "Open it from Levels to try without help.",
  partsCaption: "The score’s three parts",
  partColumns: ["Part", "Points"],
  parts: { cleared: "Boards cleared", efficiency: "Efficiency", pace: "Pace" },
  /** @param {Rust.Part} part */
  points: ({ points, most }) => `${points} of ${most}`,
  boardsCaption: "Presses against par",
  unfinished: "Unfinished",
  notRecorded: "No press was made, so nothing is recorded.",
  /** @param {Rust.BoardResult} board */
  againstPar({ cleared, presses: made, par, bestKnown }) {
    if (!cleared) return "Unfinished";
    if (made > par) return `${made - par} over ${bestKnown ? "the best known" : "par"}`;
    if (bestKnown) return made < par ? "Better than the best known" : "As good as the best known";
    return "At par";
  },
  details: "Details",
  review: "Review",
  /** @param {number} number */
  reviewBoard: (number) => `Review board ${number}`,
  retry: "Retry",
  nextLevel: "Next level",
  nextChapter: "Next chapter",
  allLevels: "All levels",
  /** @param {Rust.ChapterStars} standing */
  chapterEnd: ({ chapter, stars, most }) =>
    `${common.chapters[chapter]} ends here, with ${stars} of ${most} stars.`,
  /** @param {number} stars */
  bestStars: (stars) => `Your best is ${count(stars, "star")}.`,
  /** @param {number} stars */
  earned: (stars) => `Earned ${common.stars(stars)}.`,
  otherDays: "Other days",
  playTwist: "Play the twist",
  copyResult: "Copy result",
  resultCopied: "Result copied. It gives nothing away.",
  /** @param {number} days */
  streak: (days) => `Streak: ${count(days, "day")}.`,
  late: "Played after its day, so outside the streak.",
  /** @type {(played: Rust.Day, streak: number) => string} */
  dailyShare({ date, twist, result, stars, assisted, late }, streak) {
    const outcome = result?.cleared
      ? `${resultWords.againstPar(result)}, ${duration(result.ms)}`
      : resultWords.unfinished;
    return [
      twist
        ? `${common.appName} twist, ${date}: ${TWISTS[twist]}`
        : `${common.appName} daily, ${date}`,
      `${"★".repeat(stars)}${"☆".repeat(3 - stars)} ${outcome}${assisted ? ", assisted" : ""}`,
      ...(streak > 0 && !late && !twist ? [resultWords.streak(streak)] : []),
    ].join("\n");
  },
};
