// Written by `UPDATE_TYPES=1 cargo test -p lights-out-game --lib`. Do not edit.

declare namespace Rust {

/**
 * What a merge brought that was not there before.
 */
type Added = { rounds: number, levels: number, dailies: number, lessons: number, };

/**
 * Help that stays on from press to press.
 */
type Aid = "solution" | "coach";

type AreaAction = { "area": "play", "action": PlayAction } | { "area": "free-play", "action": FreePlayAction } | { "area": "review", "action": ReviewAction } | { "area": "scores", "action": ScoresAction } | { "area": "levels", "action": LevelsAction } | { "area": "daily", "action": DailyAction } | { "area": "settings", "action": SettingsAction };

type BoardResult = { lights: string, par: number,
/**
 * `par` is the fewest presses found, not proven to be the fewest possible.
 */
bestKnown?: boolean, presses: number, ms: number, cleared: boolean, };

/**
 * Every list holds one entry for each place in reading order, holes included.
 */
type BoardView = { rows: number, columns: number, states: number,
/**
 * Each cell's state. A hole has none.
 */
cells: Array<number | null>,
/**
 * The cells that each press advances.
 */
reach: Array<Array<number>>, goal: Goal,
/**
 * How many cells are not yet at the goal.
 */
remaining: number, };

/**
 * Rounds `first` to `last`, counted from 1, and their mean score or, in Free play, presses over par.
 */
type ChartPoint = { first: number, last: number,
/**
 * When the last of them finished, in milliseconds since 1970.
 */
finished: number, value: number, };

/**
 * Cells are given by their indices.
 */
type CoachStep = { "type": "chase", light: number, press: number, clears: boolean, } | { "type": "fix", lastRow: Array<number>, fix: Array<number>, press: number, };

type DailyAction = { "type": "show", page: number, };

type DailyView = { today: Day, streak: number, earlier: Array<Day>, page: number, };

type Day = { date: string, result: BoardResult | null, stars: number, assisted: boolean, late: boolean, };

type FreePlay = { setup: Setup, start: Start, };

type FreePlayAction = { "type": "show" };

/**
 * What there is to choose from, and what was chosen last.
 */
type FreePlayView = { choice: FreePlay, presets: Array<[Preset, Setup]>, largestSide: number, };

/**
 * The position that clears a board.
 */
type Goal = "off" | "on" | "same" | { "exactly": Array<string> };

type Help = "hint" | "solution" | "coach";

type HistoryRow = { id: Id, number: number, finished: number, score: number | null, assisted: boolean, boards: Array<BoardResult>, };

/**
 * 64 random bits, written as hexadecimal because JavaScript's numbers hold only 53.
 */
type Id = string;

/**
 * Why a file was not imported.
 */
type ImportError = { "code": "too-large", mebibytes: number, } | { "code": "empty" } | { "code": "too-deep" } | { "code": "not-ours" } | { "code": "newer" } | { "code": "cut-short" } | { "code": "damaged", line: number, column: number, } | { "code": "impossible", count: number, } | { "code": "unreadable", detail: string, };

type Kind = { "level": number } | { "daily": string } | "practice" | Mode;

type LevelView = { number: number, side: number, cells: Array<number | null>, par: number, open: boolean, stars: number,
/**
 * The presses of the best clear.
 */
presses: number | null, };

type LevelsAction = { "type": "show" };

type LevelsView = { levels: Array<LevelView>, };

/**
 * A difficulty, with its own round in progress and its own records.
 */
type Mode = "warm-up" | "standard" | "hard" | "free-play";

/**
 * A fault in the saved data and what was done about it. `file` and `aside` are file names.
 */
type Notice = { "type": "restored", file: string, aside: string | null, } | { "type": "started-afresh", file: string, aside: string, } | { "type": "records-dropped", file: string, aside: string, count: number, } | { "type": "newer", file: string, } | { "type": "unreadable", file: string, detail: string, } | { "type": "locked" } | { "type": "disk-full" } | { "type": "read-only" } | { "type": "save-failed", detail: string, };

type Part = { points: number, most: number, };

/**
 * The cells around the pressed one that a press reaches.
 */
type Pattern = "plus" | "diagonal" | "knight" | "square" | "lines";

type Phase = "playing" | "paused" | "cleared" | "finished";

/**
 * An action that could lose something is answered with [`PlayEvent::Confirm`] until it comes
 * again with `confirmed`.
 */
type PlayAction = { "type": "show" } | { "type": "hide" } | { "type": "tick" } | { "type": "press", cell: number, } | { "type": "undo" } | { "type": "reset" } | { "type": "pause" } | { "type": "resume" } | { "type": "next-board" } | { "type": "give-up", confirmed: boolean, } | { "type": "new-round", confirmed: boolean, } | { "type": "retry" } | { "type": "help", help: Help, confirmed: boolean, } | { "type": "choose-mode", mode: Mode, } | { "type": "choose-free-play", choice: FreePlay, confirmed: boolean, } | { "type": "open-level", number: number, } | { "type": "open-daily", date: string, } | { "type": "practise", lights: string, };

type PlayEvent = { "type": "board-shown" } | { "type": "pressed", cell: number, } | { "type": "undone", cell: number, } | { "type": "slip-undone" } | { "type": "reset" } | { "type": "restarted" } | { "type": "paused" } | { "type": "resumed" } | { "type": "gave-up" } | { "type": "board-cleared", presses: number, par: number, } | { "type": "round-finished" } | { "type": "hinted", cell: number, } | { "type": "aid-changed" } | { "type": "left-the-chase" } | { "type": "help-offered" } | { "type": "confirm", question: Question, } | { "type": "refused", reason: Refusal, };

type PlayView = { kind: Kind, phase: Phase,
/**
 * Absent while paused, so that nothing on the page can give it away.
 */
board: BoardView | null,
/**
 * The starting board as a share code. Absent while paused.
 */
code: string | null,
/**
 * Counted from 1.
 */
boardNumber: number, boardCount: number, par: number, bestKnown: boolean, sandbox: boolean, presses: number, ms: number, running: boolean, canUndo: boolean, restarts: boolean, canCoach: boolean, assisted: boolean, aid: Aid | null, hint: number | null,
/**
 * How often to press each cell, while the overlay is on.
 */
solution: Array<number> | null, coach: CoachStep | null,
/**
 * No round has been finished yet, so the rule stays on show.
 */
newcomer: boolean, result: ResultView | null, };

/**
 * Rules that people meet in toys and games.
 */
type Preset = "classic" | "mini" | "three-states" | "6x6" | "knight" | "merlin" | "ring-of-eight" | "four-dials";

type Question = "give-up" | "new-round" | "use-help";

type Refusal = { "code": "paused" } | { "code": "board-is-over" } | { "code": "cannot-press" } | { "code": "nothing-to-undo" } | { "code": "nothing-to-reset" } | { "code": "nothing-to-solve" } | { "code": "no-chase" } | { "code": "level-locked" } | { "code": "day-to-come" } | { "code": "not-here" } | { "code": "rules", error: RulesError, } | { "code": "unplayable", error: Unplayable, };

/**
 * The whole view of the area that was asked, and what happened in it.
 */
type Reply = { notices: Array<Notice>, } & ({ "area": "play", view: PlayView, events: Array<PlayEvent>, } | { "area": "free-play", view: FreePlayView, } | { "area": "review", view: ReviewView | null, } | { "area": "scores", view: ScoresView, } | { "area": "levels", view: LevelsView, } | { "area": "daily", view: DailyView, } | { "area": "settings", view: Settings, });

/**
 * One thing that the player did. Its JSON is described by `ui/rust.d.ts`.
 */
type Request = AreaAction;

type ResultView = { boards: Array<BoardResult>, } & ({ "type": "score", score: Score, personalBest: boolean, best: number | null, } | { "type": "level", stars: number, bestStars: number, next: number | null, } | { "type": "daily", day: Day, streak: number, } | { "type": "none" });

type ReviewAction = { "type": "show", board: number, };

type ReviewStep = { cells: Array<number | null>,
/**
 * The fewest presses left after it.
 */
left: number,
/**
 * Whether it brought the board one press nearer.
 */
onWay: boolean,
/**
 * The other steps that, with this one, add up to nothing.
 */
cancels: Array<number>, } & ({ "type": "press", cell: number, } | { "type": "undo", cell: number, } | { "type": "reset" });

type ReviewView = { start: BoardView, par: number, cleared: boolean, presses: number,
/**
 * Whether every count of presses left is a proven minimum.
 */
proven: boolean, steps: Array<ReviewStep>,
/**
 * The presses that stand once those that cancelled are left out.
 */
distinct: Array<number>, shortest: Array<number>, };

/**
 * Why rows of digits do not fit some rules. Rows and columns count from 1 here.
 */
type RowsError = { "code": "row-count", found: number, expected: number, } | { "code": "row-length", row: number, found: number, expected: number, } | { "code": "bad-state", row: number, column: number, found: string, highest: number, } | { "code": "state-in-hole", row: number, column: number, found: string, };

/**
 * Why a [`Setup`] describes no puzzle. Cells are numbered from 1 here, as people see them.
 */
type RulesError = { "code": "no-cells" } | { "code": "too-large", rows: number, columns: number, limit: number, } | { "code": "bad-states", states: number, } | { "code": "hole-outside", cell: number, cells: number, } | { "code": "link-outside", cell: number, cells: number, } | { "code": "link-at-hole", cell: number, } | { "code": "bad-goal", cause: RowsError, };

type Score = { total: number, cleared: Part, efficiency: Part, pace: Part, };

type ScoresAction = { "type": "show", mode: Mode | null, page: number, } | { "type": "clear" };

type ScoresView = { mode: Mode, best: number | null, fastestAtPar: BoardResult | null, rounds: number, boards: number,
/**
 * Boards cleared at par without help.
 */
atPar: number, chart: Array<ChartPoint>, history: Array<HistoryRow>, page: number, pages: number, roundsInAllModes: number, canExport: boolean, };

type Settings = { theme: Theme, textSize: TextSize, coordinates: boolean, sound: boolean, vibration: boolean, speech: Speech, hideClock: boolean,
/**
 * Whether the read-aloud buttons under a board are unfolded.
 */
readAloudOpen: boolean, };

type SettingsAction = { "type": "show" } | { "type": "change", settings: Settings, };

/**
 * Unchecked rules. [`Rules::new`](crate::Rules::new) checks them.
 *
 * A cell's index is `row * columns + column`, all counted from 0, holes included.
 */
type Setup = {
/**
 * The height of the board.
 */
rows: number,
/**
 * The width of the board.
 */
columns: number,
/**
 * How many states a cell cycles through, from 2 to 6.
 */
states: number,
/**
 * The cells that a press reaches.
 */
pattern: Pattern,
/**
 * Whether the pattern continues from each edge at the opposite one.
 */
wrap: boolean,
/**
 * Whether a press reaches the pressed cell.
 */
include_self: boolean,
/**
 * The indices of the positions that have no cell.
 */
holes: Array<number>,
/**
 * For each index, the indices that its press reaches. These replace `pattern`, `wrap` and
 * `include_self`. A cell with an empty list, or past the last list, cannot be pressed.
 */
links: Array<Array<number>> | null,
/**
 * What clears the board.
 */
goal: Goal, };

/**
 * How much is said after a press.
 */
type Speech = "brief" | "detailed";

type Start = "random" | "all-lit" | "sandbox";

/**
 * A percentage of the system's text size.
 */
type TextSize = number;

/**
 * The colours that the app is drawn in.
 */
type Theme = "system" | "light" | "dark" | "high-contrast";

/**
 * Why a board cannot be played.
 */
type Unplayable = { "code": "too-large", limit: number, } | { "code": "unsolvable" } | { "code": "already-cleared" };

/**
 * Why a file was not written.
 */
type WriteError = { "code": "disk-full" } | { "code": "read-only" } | { "code": "failed", detail: string, };

}
