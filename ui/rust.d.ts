// Written by `UPDATE_TYPES=1 cargo test -p lights-out-game --lib`. Do not edit.

declare namespace Rust {

/**
 * What a merge brought that was not there before.
 */
type Added = { rounds: number, levels: number, dailies: number, twists?: number, lessons: number,
/**
 * Unfinished lessons in which the player is now further on.
 */
partLessons?: number,
/**
 * Results that took the place of others with their ids.
 */
replaced?: number, };

/**
 * Help that stays on from press to press.
 */
type Aid = "solution" | "coach";

/**
 * Which presses may be made. Under any but the first, their order matters; those need two states,
 * no buttons, and at most [`MAX_ORDERED_CELLS`] cells.
 */
type Allow = "any" | "lit" | "alternating";

type AnswerView = { "type": "cleared" } | { "type": "solution",
/**
 * How often to press each switch.
 */
counts: Array<number>,
/**
 * Counted from 1, shortest first.
 */
number: number,
/**
 * The fewest presses found, and whether they are proven to be the fewest possible.
 */
fewest: number, proven: boolean,
/**
 * How many solutions there are, as primes with their exponents.
 */
solutions: Array<[number, number]>, quietPatterns: number, } | { "type": "sequence", order: Array<number>, proven: boolean, } | { "type": "quiet", counts: Array<number>, number: number, quietPatterns: number, } | { "type": "unsolvable", weights: Array<number>, sum: number, goalSum: number,
/**
 * Whether no press reaches any of the weighted cells.
 */
outOfReach: boolean,
/**
 * Cells, each with a state that alone would make the board solvable.
 */
suspects: Array<[number, number]>, } | { "type": "no-order", proof: OrderProof, } | { "type": "undecided" };

type AreaAction = { "area": "play", "action": PlayAction } | { "area": "home", "action": HomeAction } | { "area": "place", "action": PlaceAction } | { "area": "free-play", "action": FreePlayAction } | { "area": "review", "action": ReviewAction } | { "area": "scores", "action": ScoresAction } | { "area": "levels", "action": LevelsAction } | { "area": "daily", "action": DailyAction } | { "area": "learn", "action": LearnAction } | { "area": "how-to-play", "action": HowToPlayAction } | { "area": "settings", "action": SettingsAction } | { "area": "solver", "action": SolverAction };

/**
 * Why a press cannot be made.
 */
type Barred = "inert" | "only-switches" | "only-lit" | "lit-next" | "dark-next";

type BoardResult = { lights: string, par: number,
/**
 * `par` is the fewest presses found, not proven to be the fewest possible.
 */
bestKnown?: boolean, presses: number, ms: number, cleared: boolean, };

type BoardSize = { rows: number, columns: number, };

/**
 * Every list holds one entry for each place in reading order, holes included. `reach` and
 * `weights` go on with one for each switch that is not a cell.
 */
type BoardView = { rows: number, columns: number, states: number,
/**
 * Each cell's state. A hole has none.
 */
cells: Array<number | null>,
/**
 * The cells that each press advances.
 */
reach: Array<Array<number>>,
/**
 * By how much each of those is advanced, unless it is always by 1.
 */
weights: Array<Array<number>> | null, press: PressRule, allow: Allow,
/**
 * What the next press must be on, if that is limited.
 */
wanted: Wanted | null, layout: Layout, goal: Goal,
/**
 * How many cells are not yet at the goal.
 */
remaining: number, };

type Calendar = {
/**
 * Every day of the month, from the first.
 */
days: Array<CalendarDay>, stars: number, };

type CalendarDay = {
/**
 * Whether it can be played: its day has come, or it was opened before a journey west.
 */
open: boolean,
/**
 * Whether choosing it resumes a round that has presses or marks in it.
 */
underWay: boolean, date: string,
/**
 * Absent for the classic board.
 */
twist?: Twist, result: BoardResult | null, stars: number, assisted: boolean, late: boolean, };

/**
 * Levels that share one idea.
 *
 * ```
 * use lights_out_game::Chapter;
 *
 * let chapter = Chapter::from_id("four-by-four").unwrap();
 * let first = chapter.levels().next().unwrap();
 * assert_eq!((first.number(), first.par(), first.board().rules().rows()), (12, 3, 4));
 * ```
 */
type Chapter = "three-by-three" | "four-by-four" | "five-by-five" | "long-chases" | "summit" | "wrap-round" | "holes" | "hexagons" | "pictures" | "switches" | "three-states" | "knights" | "lit-only" | "cube";

type ChapterStars = { chapter: Chapter, stars: number, most: number, };

type ChapterView = { classic: boolean,
/**
 * The number of its first level.
 */
first: number,
/**
 * Absent once all of it has been cleared.
 */
next: number | null, picture: BoardView, chapter: Chapter, stars: number, most: number, };

/**
 * Rounds `first` to `last`, counted from 1, and their mean score or, in Free play, presses over par.
 */
type ChartPoint = { first: number, last: number,
/**
 * When the last of them finished, in milliseconds since 1970.
 */
finished: number, value: number,
/**
 * Whether every one of them was assisted. Otherwise assisted rounds are left out of the mean.
 */
assisted: boolean, };

type ChecklistView = {
/**
 * How often each switch has still to be pressed.
 */
counts: Array<number>,
/**
 * The same presses in turn, where their order matters.
 */
order: Array<number> | null, next: number | null, made: number,
/**
 * Why nothing is listed, though the board is not cleared.
 */
stuck: Stuck | null, };

type Choice = "yes" | "no" | "even" | "odd" | Array<number> | number;

/**
 * Cells are given by their indices.
 */
type CoachStep = { "type": "chase", light: number, press: number, clears: boolean, } | { "type": "fix", lastRow: Array<number>, fix: Array<number>, press: number, begun: boolean, };

/**
 * How many cells lie along an edge of the cube, and how many can.
 */
type CubeSides = { side: number, largest: number, };

type DailyAction = { "type": "show",
/**
 * Which week `earlier` lists. Page 0 is the week before today.
 */
page?: number,
/**
 * Any day of the month to show. Without one, or with one to come, it is this month.
 */
month?: string, };

type DailyView = { today: Day, twist: Day, streak: number, month: MonthView, earlier: Array<Day>, page: number, };

type Day = { date: string,
/**
 * Absent for the classic board.
 */
twist?: Twist, result: BoardResult | null, stars: number, assisted: boolean, late: boolean, };

/**
 * Unchecked rules of any kind. Every [`Setup`] is one, and has the same JSON.
 *
 * ```
 * use lights_out_engine::{Design, Setup, Switches};
 *
 * let rules = Design::new(Setup::classic(3, 4)).switches(Switches::Lines).build()?;
 * assert_eq!(rules.buttons().len(), 7);
 * # Ok::<(), Box<dyn std::error::Error>>(())
 * ```
 */
type Design = {
/**
 * What is pressed.
 */
switches?: Switches,
/**
 * When it may be pressed.
 */
allow?: Allow,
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
 * The sum of these unknowns is `value`. An unknown has the index of the cell that it presses.
 */
type Equation = { unknowns: Array<number>, value: number, };

/**
 * One equation for each cell, in reading order.
 */
type Equations = Array<Equation>;

/**
 * A side of the cube.
 */
type Face = "top" | "left" | "front" | "right" | "back" | "bottom";

type Facts = { side: number,
/**
 * The chase table. The signatures come first, in the order of their columns.
 */
table: Array<TableLine>,
/**
 * The lines of the 3×3 board's table that have a single light, from left to right.
 */
smallTable: Array<TableLine>, quietPatterns: Array<Array<number>>, tiles: number, nullity: number, rank: number,
/**
 * How many solutions each solvable board has.
 */
solutions: number, boards: number, solvable: number,
/**
 * How many tiles are in no quiet pattern.
 */
uncovered: number,
/**
 * The most presses that a board's solutions can hold between them.
 */
mostInAll: number,
/**
 * So the shortest of them has no more than this.
 */
mostNeeded: number, allOnPar: number, };

type Flaw = { "code": "malformed", field: string | null, detail: string, } | { "code": "practice" } | { "code": "no-such-level", level: number, } | { "code": "no-such-lesson", lesson: number, } | { "code": "wrong-boards" } | { "code": "wrong-par", par: number, fewest: number | null, } | { "code": "under-par", presses: number, par: number, };

type FreePlay = { setup: Design, start: Start, };

type FreePlayAction = { "type": "show" } | { "type": "edit", setup: Design, change: RulesChange, };

/**
 * What was chosen last, and the choice being made.
 */
type FreePlayView = { choice: FreePlay,
/**
 * The rules in the form.
 */
rules: RulesView, misfits: Array<Misfit>,
/**
 * Why the change was not made.
 */
fault: RulesFault | null, };

/**
 * The position that clears a board.
 */
type Goal = "off" | "on" | "same" | { "exactly": Array<string> };

type GoalKind = "off" | "on" | "same" | "picture";

type Help = "hint" | "solution" | "coach";

type HistoryRow = { id: Id, number: number, finished: number, score: number | null, assisted: boolean, boards: Array<BoardResult>, };

type HomeAction = { "type": "show" };

type HomeView = {
/**
 * What the play action `continue` would show.
 */
toContinue: OpenRoundView | null, modes: [ModeView, ModeView, ModeView, ModeView], today: Day, twist: Day, streak: number,
/**
 * Absent once every level has been cleared.
 */
nextLevel: number | null, nextLevelName: LevelName | null, };

type HowToPlayAction = { "type": "show" };

type HowToPlayView = { modes: [[Mode, Recipe], [Mode, Recipe], [Mode, Recipe], [Mode, Recipe]], daily: Recipe,
/**
 * The points for clearing, efficiency and pace.
 */
weights: [number, number, number], secondsToLook: number, secondsAPress: number,
/**
 * Two stars go to a board cleared within this many presses over par.
 */
nearPar: number, facts: Facts, };

/**
 * 64 random bits, written as hexadecimal because JavaScript's numbers hold only 53.
 */
type Id = string;

/**
 * Why a file was not imported.
 */
type ImportError = { "code": "too-large", mebibytes: number, } | { "code": "empty" } | { "code": "too-deep" } | { "code": "not-ours" } | { "code": "newer" } | { "code": "cut-short" } | { "code": "damaged", line: number, column: number, } | { "code": "impossible", count: number, } | { "code": "unreadable", detail: string, };

/**
 * An [`ImportError`] and, if that is of impossible records, which is the first and what is wrong
 * with it. Its JSON is the error's, with `first` added.
 */
type ImportRefusal = { first?: ImpossibleRecord, } & ({ "code": "too-large", mebibytes: number, } | { "code": "empty" } | { "code": "too-deep" } | { "code": "not-ours" } | { "code": "newer" } | { "code": "cut-short" } | { "code": "damaged", line: number, column: number, } | { "code": "impossible", count: number, } | { "code": "unreadable", detail: string, });

type ImpossibleRecord = { list: RecordList,
/**
 * Its place in the list, counted from 1.
 */
number: number,
/**
 * Its id, to search the file for, if it has one.
 */
id: string | null, flaw: Flaw, };

type Kind = { "level": number } | { "daily": string } | { "twist": string } | "practice" | Mode;

/**
 * A language's tag, or "system". Only the page knows which languages there are.
 */
type Language = string;

/**
 * What a tap sets while the lights are being entered.
 */
type Layer = "lights" | "holes" | "goal" | "links";

/**
 * `spots` and `arrows` hold an entry for each place in reading order, then one for each switch.
 */
type Layout = { shape: Shape,
/**
 * Each tile's centre, across and down, in tile widths. The corners of a net have no tile.
 */
spots: Array<[number, number] | null>,
/**
 * The next tile up, right, down and left. On a cube, those are directions on its net.
 */
arrows: Array<[number | null, number | null, number | null, number | null]>,
/**
 * The switches that are not cells.
 */
switches: Array<SwitchName>,
/**
 * On a cube, the face of each place.
 */
faces: Array<Face | null>, };

type LearnAction = { "type": "show" } | { "type": "open", lesson: number, } | { "type": "press", cell: number, } | { "type": "answer", choice: number, } | { "type": "work" } | { "type": "plan", on: boolean, } | { "type": "add-quiet", pattern: number, } | { "type": "play-plan" } | { "type": "clear-plan" } | { "type": "hint" } | { "type": "reset" } | { "type": "previous" } | { "type": "next" };

type LearnView = {
/**
 * In the order of their numbers.
 */
lessons: Array<LessonView>,
/**
 * Of the lesson that was opened last.
 */
step: StepView | null, facts: Facts, };

type LessonEvent = { "type": "step-shown" } | { "type": "step-done" } | { "type": "reset" } | { "type": "hinted", cell: number, } | { "type": "refused", reason: LessonRefusal, } | { "type": "pressed", cell: number, } | { "type": "missed", cell: number, why: Miss, } | { "type": "wrong-shape", flipped: number, } | { "type": "strayed" } | { "type": "found", left: number, } | { "type": "chasing", row: number, lights: Array<number>, } | { "type": "chased", presses: number, } | { "type": "chase-ended", lastRow: Array<number>,
/**
 * Presses in the first row were meant to cure the last, and did not.
 */
wrongCure: boolean, } | { "type": "signature-found", column: number, lastRow: Array<number>, } | { "type": "summed", columns: Array<number>, sum: Array<number>, verdict: SumVerdict, } | { "type": "wrong-answer", choice: number, } | { "type": "swapped", pivot: number, with: number, } | { "type": "added", pivot: number, to: Array<number>, } | { "type": "over-par", presses: number, } | PlanEvent;

type LessonRefusal = "step-is-done" | "step-not-done" | "first-step" | "last-step" | "answer-instead" | "nothing-to-chase" | "nothing-to-reset" | "nothing-planned" | "plan-first" | "plan-unfinished" | "try-quiet-patterns" | "play-the-plan" | "no-hints" | "not-here";

type LessonView = {
/**
 * What requests and records call it.
 */
number: number,
/**
 * Where it comes in the course, counted from 1, which is the number that a learner sees.
 */
place: number, steps: number, passed: number, };

type LevelName = {
/**
 * Absent for the classic levels, whose numbers run on through their chapters.
 */
chapter: Chapter | null, number: number, };

type LevelView = { number: number, chapter: Chapter, name: LevelName,
/**
 * Its rows. Not every level is square.
 */
side: number, cells: Array<number | null>, par: number, open: boolean, stars: number,
/**
 * The presses of the best clear.
 */
presses: number | null, picture: BoardView | null,
/**
 * It is drawn, and seeing its solution would mark a round on it as assisted.
 */
inPlay: boolean, };

type LevelsAction = { "type": "show" } | { "type": "chapter", level: number, };

type LevelsView = { levels: Array<LevelView>, chapters: Array<ChapterView>,
/**
 * Absent once every level has been cleared.
 */
next: number | null, };

/**
 * One cell that a press advances.
 */
type Link = {
/**
 * The cell's index.
 */
cell: number,
/**
 * How far it advances: from 1 to one less than the number of states.
 */
by: number, };

/**
 * Why typed links or buttons cannot be read.
 */
type LinksError = { "code": "no-links" } | { "code": "bad-link", entry: string, } | { "code": "bad-cell", entry: string, found: string, limit: number, } | { "code": "repeated-cell", cell: number, } | { "code": "bad-step", entry: string, found: string, } | { "code": "no-buttons" } | { "code": "bad-button", button: number, found: string, limit: number, } | { "code": "too-many-buttons", limit: number, };

/**
 * The board that typed links or switches imply, where it is not the one on show.
 */
type LinksFit = {
/**
 * The highest cell that they name.
 */
cells: number, sizes: Array<BoardSize>, };

/**
 * No allowed order is known that clears the board from here.
 */
type Lost = {
/**
 * There is none.
 */
proven: boolean,
/**
 * How many presses to undo, at most, to be back on a way.
 */
undos: number, };

/**
 * A part of the rules that did not come through a resize or a paste as it was.
 */
type Misfit = "links-dropped" | "links-wrong" | "switches-dropped" | "switches-wrong" | "holes-dropped" | "goal-dropped" | "goal-resized";

/**
 * Why a press does not serve the step.
 */
type Miss = { "code": "unwanted" } | { "code": "repeated" } | { "code": "same-start" } | { "code": "cancelled", times: number, } | { "code": "on-the-light" } | { "code": "no-light-above" } | { "code": "too-soon" } | { "code": "first-row-first" } | { "code": "still-impossible", covered: Array<number>, } | { "code": "plan-is-off" } | { "code": "is-pivot" } | { "code": "earlier-pivot" } | { "code": "lacks-unknown", unknown: number, };

/**
 * A difficulty, with its own round in progress and its own records.
 */
type Mode = "warm-up" | "standard" | "hard" | "free-play";

type ModeView = { mode: Mode, recipe: Recipe, best: number | null,
/**
 * Whether choosing it resumes a round that has presses or marks in it.
 */
underWay: boolean, };

type MonthView = { boards: Calendar, twists: Calendar,
/**
 * No later month can be shown.
 */
isLatest: boolean, };

/**
 * The engine's presets, and the usual board under each rule that has none.
 */
type NamedRules = "hexagons" | "line-switches" | "lit-only" | "alternating" | Preset;

/**
 * What elimination needs next. The equation with the unknown's own index is to be its pivot.
 */
type Need = { "type": "swap", unknown: number, with: Array<number>, } | { "type": "add", unknown: number, to: Array<number>, };

/**
 * Why no quiet pattern can be added to a plan.
 */
type NoQuiet = "not-learnt" | "plan-is-off" | "order-matters" | "no-patterns" | "too-many" | "no-such-pattern";

/**
 * A fault in the saved data and what was done about it. `file` and `aside` are file names.
 */
type Notice = { "type": "restored", file: string, aside: string | null, } | { "type": "started-afresh", file: string, aside: string, } | { "type": "records-dropped", file: string, aside: string, count: number, } | { "type": "newer", file: string, } | { "type": "unreadable", file: string, detail: string, } | { "type": "locked" } | { "type": "disk-full" } | { "type": "read-only" } | { "type": "save-failed", detail: string, };

type OpenRoundView = { kind: Kind, level: LevelName | null,
/**
 * Absent while paused.
 */
board: BoardView | null,
/**
 * Counted from 1.
 */
boardNumber: number, boardCount: number, presses: number, };

type OrderProof = "parity" | "search";

type Orders = { distinct: Array<number>, shortest: Array<number>, };

type ParStep = {
/**
 * The switch that is pressed, and then the board that it leaves.
 */
cell: number, cells: Array<number | null>, wanted: Wanted | null, };

type Part = { points: number, most: number, };

type PasteDraft = { text: string,
/**
 * The symbol for a lit cell, or one for each state from 0 up, or nothing to leave it to the
 * reader.
 */
lit: string,
/**
 * The symbol for a hole, or nothing.
 */
hole: string,
/**
 * How many states a cell has, if not as many as under the present rules.
 */
states: number | null,
/**
 * The size that the text is folded to or split by, if that is not left to the text.
 */
size: BoardSize | null,
/**
 * The number of the first cell, 0 or 1, if the text lists the numbers of the lit cells.
 */
litCells: number | null,
/**
 * How the cells lie, if not as under the present rules.
 */
shape: PasteShape | null,
/**
 * Which board to take of several, from 0.
 */
which: number,
/**
 * Whether lit and dark change places.
 */
swap: boolean,
/**
 * Whether the present board's holes stay, where they fit the text.
 */
keepHoles: boolean, };

type PasteFault = { "code": "unreadable", error: ReadError, remedies: Array<Remedy>, } | { "code": "unusable", fault: RulesFault, };

type PasteOffer = { "type": "lit", symbol: string, } | { "type": "hole", symbol: string, } | { "type": "symbols", symbols: Array<string>, } | { "type": "states", states: number, } | { "type": "size", size: BoardSize, } | { "type": "split", size: BoardSize, } | { "type": "ring", size: BoardSize, } | { "type": "lit-cells", first: number, size: BoardSize, } | { "type": "shape", shape: PasteShape, } | { "type": "usual" };

type PasteShape = "squares" | "hexagons" | "cube";

/**
 * The cells around the pressed one that a press reaches.
 */
type Pattern = "plus" | "diagonal" | "knight" | "square" | "lines" | "hex" | "cube";

type Phase = "playing" | "paused" | "cleared" | "finished";

/**
 * The open screens, the one on show last. It is empty until the player first leaves the board.
 */
type Place = Array<Stop>;

type PlaceAction = { "type": "show" } | { "type": "move", stops: Array<Stop>, };

type PlanEvent = { "type": "plan-toggled" } | { "type": "marked", cell: number, times: number, } | { "type": "quiet-added", pattern: number, } | { "type": "plan-played", presses: number, } | { "type": "plan-cleared" };

type PlanView = {
/**
 * Whether a tap is to mark a tile instead of pressing it.
 */
on: boolean,
/**
 * How often each switch is marked.
 */
marks: Array<number>,
/**
 * The marks in turn, where order matters.
 */
order: Array<number> | null,
/**
 * The board as the plan would leave it, while Plan is on. A scored round has no preview.
 */
preview: BoardView | null,
/**
 * The quiet patterns that are on offer, while Plan is on.
 */
quiet: Array<QuietOffer>, };

/**
 * An action that could lose something is answered with [`PlayEvent::Confirm`] until it comes
 * again with `confirmed`. Here and in the events, `cell` is the index of any switch.
 */
type PlayAction = { "type": "show" } | { "type": "hide" } | { "type": "tick" } | { "type": "press", cell: number, } | { "type": "plan", on: boolean, } | { "type": "mark", cell: number, } | { "type": "add-quiet", pattern: number, } | { "type": "play-plan" } | { "type": "clear-plan" } | { "type": "undo" } | { "type": "reset" } | { "type": "pause" } | { "type": "resume" } | { "type": "next-board" } | { "type": "give-up", confirmed: boolean, } | { "type": "new-round", confirmed: boolean, } | { "type": "retry" } | { "type": "help", help: Help, confirmed: boolean, } | { "type": "continue" } | { "type": "choose-mode", mode: Mode, } | { "type": "choose-free-play", choice: FreePlay, confirmed: boolean, } | { "type": "open-level", number: number, } | { "type": "open-daily", date: string, confirmed?: boolean, } | { "type": "open-twist", date: string, confirmed?: boolean, } | { "type": "practise", lights: string, confirmed?: boolean, } | { "type": "open-code", code: string, confirmed: boolean, };

type PlayEvent = { "type": "board-shown" } | { "type": "pressed", cell: number, } | { "type": "plan-cut" } | { "type": "undone", cell: number, } | { "type": "slip-undone" } | { "type": "reset" } | { "type": "restarted" } | { "type": "paused" } | { "type": "resumed" } | { "type": "gave-up" } | { "type": "board-cleared", presses: number, par: number, } | { "type": "round-finished" } | { "type": "hinted", cell: number, } | { "type": "no-way",
/**
 * There is none.
 */
proven: boolean,
/**
 * How many presses to undo, at most, to be back on a way.
 */
undos: number, } | { "type": "aid-changed" } | { "type": "left-the-chase" } | { "type": "help-offered" } | { "type": "confirm", question: Question, } | { "type": "refused", reason: Refusal, } | PlanEvent;

type PlayView = {
/**
 * With `board_number`, it tells one board from the next.
 */
round: Id, kind: Kind,
/**
 * The rule, if the round is a daily twist.
 */
twist: Twist | null, level: LevelName | null, phase: Phase,
/**
 * Absent while paused, so that nothing on the page can give it away.
 */
board: BoardView | null,
/**
 * The starting board as a share code, or in a sandbox the lights on show. Absent while paused.
 */
code: string | null,
/**
 * Counted from 1.
 */
boardNumber: number, boardCount: number, par: number, bestKnown: boolean, sandbox: boolean, presses: number, ms: number, running: boolean, canUndo: boolean, restarts: boolean, canCoach: boolean, assisted: boolean, aid: Aid | null, hint: number | null,
/**
 * Why that press, where a player could have seen it.
 */
reason: Reason | null,
/**
 * How often to press each switch, while the overlay is on.
 */
solution: Array<number> | null,
/**
 * The overlay's presses in turn, where order matters.
 */
order: Array<number> | null,
/**
 * Why the overlay is empty.
 */
lost: Lost | null,
/**
 * Whether the rules allow no press at all on the board as it stands.
 */
blocked: boolean, coach: CoachStep | null,
/**
 * Absent unless the board is being played.
 */
plan: PlanView | null,
/**
 * No round has been finished yet, so the rule stays on show.
 */
newcomer: boolean, result: ResultView | null, };

/**
 * Rules that people meet in toys and games.
 */
type Preset = "classic" | "mini" | "three-states" | "6x6" | "knight" | "merlin" | "ring-of-eight" | "four-dials" | "cube";

/**
 * What a press reaches, as far as that can be put in a sentence.
 */
type PressRule = { "type": "pattern", pattern: Pattern, wrap: boolean, includeSelf: boolean, } | { "type": "merlin" } | { "type": "links" } | { "type": "buttons" } | { "type": "lines" };

type Preview = { "type": "empty" } | { "type": "lights", board: BoardView, misfits: Array<Misfit>,
/**
 * Whether the present board is of this size and has holes.
 */
canKeepHoles: boolean, notes: Array<ReadNote>,
/**
 * Whether a flat list was given the size of the rules.
 */
isFolded: boolean,
/**
 * Those that were named: the lit one, or one for each state.
 */
symbols: Array<string>,
/**
 * How many boards the text holds.
 */
boards: number, } | { "type": "code", board: BoardView, notes: Array<ReadNote>, } | { "type": "fault", fault: PasteFault, };

type Question = "give-up" | "new-round" | "replace-practice" | "use-help";

type QuietOffer = {
/**
 * How often the pattern presses each switch.
 */
marks: Array<number>,
/**
 * How many presses the plan would have with it.
 */
length: number, };

/**
 * Why a text could not be read as a board.
 *
 * Lines, rows and columns count from 1. A line is a line of the text; a row is a row of the board.
 */
type ReadError = { "code": "no-board" } | { "code": "not-text" } | { "code": "too-long", limit: number, } | { "code": "too-large", limit: number, } | { "code": "uneven-row", line: number, row: number, cells: number, expected: number, } | { "code": "unknown-symbol", line: number, symbol: string, } | { "code": "ambiguous-lit", line: number, first: string, second: string, } | { "code": "state-too-high", line: number, row: number, column: number, state: number, states: number, } | { "code": "border-or-row", line: number, } | { "code": "margin-or-cells", line: number, } | { "code": "blank-or-row", line: number, } | { "code": "several-boards", line: number, } | { "code": "row-or-text", line: number, } | { "code": "totals", line: number, } | { "code": "count-of-boards", line: number, } | { "code": "wrong-count", line: number, count: number, boards: number, } | { "code": "wrong-size", rows: number, columns: number, expected: [number, number], } | { "code": "short-board", line: number, rows: number, expected: number, } | { "code": "not-a-net", line: number, } | { "code": "wrong-stagger", line: number, } | { "code": "no-size" } | { "code": "not-a-cell", line: number, found: string, first: number, last: number, } | { "code": "repeated-cell", line: number, cell: number, } | { "code": "symbol-count", count: number, } | { "code": "only-colour", line: number, } | { "code": "unmatched-bracket", line: number, } | { "code": "abridged", line: number, } | { "code": "unusable-symbol", symbol: string, } | { "code": "bad-share-code", line: number, cause: ShareCodeError, } | { "code": "bad-flip-id", line: number, } | { "code": "flip-too-large", line: number, limit: number, } | { "code": "flip-seed", line: number, };

/**
 * Something that the reader passed over or took for granted. Lines count from 1.
 */
type ReadNote = { "code": "passed-over", line: number, text: string, } | { "code": "beside", line: number, text: string, } | { "code": "more", count: number, } | { "code": "row-labels" } | { "code": "markup" } | { "code": "one-row", side: number, } | { "code": "ring" };

type Reason = {
/**
 * The cells that it speaks of, in reading order.
 */
cells: Array<number>, } & ({ "type": "clears" } | { "type": "only-allowed" } | { "type": "only-reach" } | { "type": "lone-shape", times: number, } | { "type": "lone-pair" } | { "type": "signature", fix: Array<number>, } | { "type": "first-left" } | { "type": "others-made" } | { "type": "whole-shape", times: number, } | { "type": "chase" } | { "type": "signature-ahead", fix: Array<number>, });

/**
 * What a mode deals.
 */
type Recipe = { boards: number, side: number, pars: { start: number, end: number, }, };

type RecordList = "results" | "lessons";

type Refusal = { "code": "paused" } | { "code": "board-is-over" } | { "code": "cannot-press" } | { "code": "not-allowed", why: Barred, } | { "code": "not-allowed-after-plan", why: Barred, } | { "code": "plan-clears" } | { "code": "nothing-to-undo" } | { "code": "nothing-to-reset" } | { "code": "nothing-to-solve" } | { "code": "nothing-planned" } | { "code": "no-quiet", cause: NoQuiet, } | { "code": "no-chase" } | { "code": "level-locked" } | { "code": "day-to-come" } | { "code": "not-here" } | { "code": "rules", error: RulesError, } | { "code": "unplayable", error: Unplayable, } | { "code": "bad-code", error: ShareCodeError, };

/**
 * One of the [`ReadOptions`] that may get a text read.
 */
type Remedy = { "code": "lit" } | { "code": "hole" } | { "code": "states" } | { "code": "size" } | { "code": "lit-cells" } | { "code": "symbols" } | { "code": "numbered-from-one",
/**
 * What to give [`ReadOptions::symbols`], such as `1,2,3,4`.
 */
symbols: string, } | { "code": "ring",
/**
 * How many cells go round it.
 */
cells: number, };

/**
 * A link or button that names one cell more than once. That counts once, though more may have been meant.
 */
type RepeatedLink = {
/**
 * The cell or button that is pressed, counted from 1.
 */
from: number,
/**
 * Whether that is a button.
 */
isButton: boolean,
/**
 * The cell that is named again, counted from 1.
 */
cell: number, };

/**
 * The whole view of the area that was asked, and what happened in it.
 */
type Reply = { notices: Array<Notice>, } & ({ "area": "play", view: PlayView, events: Array<PlayEvent>, } | { "area": "home", view: HomeView, } | { "area": "place", view: Place, } | { "area": "free-play", view: FreePlayView, } | { "area": "review", view: ReviewView | null, } | { "area": "scores", view: ScoresView, } | { "area": "levels", view: LevelsView, } | { "area": "daily", view: DailyView, } | { "area": "learn", view: LearnView, events: Array<LessonEvent>, } | { "area": "how-to-play", view: HowToPlayView, } | { "area": "settings", view: Settings, } | { "area": "solver", view: SolverView, event: SolverEvent, });

/**
 * One thing that the player did. Its JSON is described by `ui/rust.d.ts`.
 */
type Request = AreaAction;

type ResultView = { boards: Array<BoardResult>,
/**
 * False for practice, and for a round that was given up before it had begun.
 */
recorded: boolean, } & ({ "type": "score", score: Score, personalBest: boolean, best: number | null, } | { "type": "level", stars: number, bestStars: number,
/**
 * After a chapter's last level, this is where the player stands in the following chapter.
 */
next: number | null,
/**
 * Only after a chapter's last level.
 */
chapterEnd: ChapterStars | null, } | { "type": "daily",
/**
 * This round's own. An import may have given the day more.
 */
stars: number, day: Day, streak: number,
/**
 * The same day's twist, while it is still to be played.
 */
twist: Day | null, } | { "type": "twist", stars: number, day: Day, } | { "type": "none" });

type ReviewAction = { "type": "show", board: number, };

type ReviewStep = { cells: Array<number | null>,
/**
 * The kind of tile that may be pressed after it.
 */
wanted: Wanted | null,
/**
 * The fewest presses left after it. Absent if no allowed order is known from there.
 */
left: number | null,
/**
 * Whether it is proven that there is none.
 */
deadEnd: boolean,
/**
 * Whether it brought the board one press nearer.
 */
onWay: boolean,
/**
 * The other steps that, with this one, add up to nothing.
 */
cancels: Array<number>, } & ({ "type": "press", cell: number, } | { "type": "undo", cell: number, } | { "type": "reset" });

type ReviewView = { start: BoardView, par: number,
/**
 * `par` is the fewest presses found, not proven to be the fewest possible.
 */
bestKnown: boolean, cleared: boolean, presses: number,
/**
 * Whether every count of presses left is a proven minimum.
 */
proven: boolean, steps: Array<ReviewStep>,
/**
 * The presses that stand once those that cancelled are left out.
 */
distinct: Array<number>, shortest: Array<number>,
/**
 * The same two in turn, where order matters.
 */
orders: Orders | null,
/**
 * `shortest`, played out from the start.
 */
parSteps: Array<ParStep>, };

/**
 * Why rows of digits do not fit some rules. Rows and columns count from 1 here.
 */
type RowsError = { "code": "row-count", found: number, expected: number, } | { "code": "row-length", row: number, found: number, expected: number, } | { "code": "bad-state", row: number, column: number, found: string, highest: number, } | { "code": "state-in-hole", row: number, column: number, found: string, };

type RulesChange = { "field": "preset", "value": NamedRules } | { "field": "rows", "value": number } | { "field": "columns", "value": number } | { "field": "side", "value": number } | { "field": "states", "value": number } | { "field": "pattern", "value": Pattern } | { "field": "line-switches" } | { "field": "wrap", "value": boolean } | { "field": "include-self", "value": boolean } | { "field": "allow", "value": Allow } | { "field": "goal", "value": GoalKind };

/**
 * Why a [`Setup`] or [`Design`](crate::Design) describes no puzzle. Cells are numbered from 1 here, as people see them.
 */
type RulesError = { "code": "no-cells" } | { "code": "too-large", rows: number, columns: number, limit: number, } | { "code": "bad-states", states: number, } | { "code": "hole-outside", cell: number, cells: number, } | { "code": "link-outside", cell: number, cells: number, } | { "code": "link-at-hole", cell: number, } | { "code": "bad-goal", cause: RowsError, } | { "code": "odd-hex-wrap", rows: number, } | { "code": "not-a-net", rows: number, columns: number, } | { "code": "button-count", buttons: number, limit: number, } | { "code": "button-outside", button: number, cell: number, cells: number, } | { "code": "button-at-hole", button: number, cell: number, } | { "code": "bad-step", cell: number, by: number, states: number, } | { "code": "two-steps", cell: number, } | { "code": "order-with-buttons" } | { "code": "order-with-states", states: number, } | { "code": "too-large-for-order", cells: number, limit: number, };

type RulesFault = { "code": "too-large", rows: number, columns: number, limit: number, } | { "code": "too-long", limit: number, } | { "code": "too-many-switches", limit: number, } | { "code": "rules", error: RulesError, } | { "code": "links", error: LinksError, };

type RulesView = { setup: Design, press: PressRule,
/**
 * The name of these rules, if they have one.
 */
preset: NamedRules | null, largestSide: number, cube: CubeSides | null,
/**
 * Whether presses can be limited to lit or dark cells.
 */
canLimit: boolean,
/**
 * A board after a press on `example_press`. It was dark, or lit where that press must be.
 */
board: BoardView,
/**
 * That board's cells.
 */
example: Array<number | null>, examplePress: number | null, };

type Score = { total: number, cleared: Part, efficiency: Part, pace: Part, };

type ScoresAction = { "type": "show", mode: Mode | null, page: number, } | { "type": "clear" };

type ScoresView = { mode: Mode, best: number | null, fastestAtPar: BoardResult | null, rounds: number, boards: number,
/**
 * Boards cleared at par without help.
 */
atPar: number, chart: Array<ChartPoint>, history: Array<HistoryRow>, page: number, pages: number, roundsInAllModes: number, canExport: boolean, dailies: Tally, twists: Tally, };

type Settings = { language: Language, theme: Theme, textSize: TextSize, coordinates: boolean, sound: boolean, vibration: boolean, speech: Speech, hideClock: boolean,
/**
 * Whether the read-aloud buttons under a board are unfolded.
 */
readAloudOpen: boolean,
/**
 * Whether help may mark a round as assisted without asking. A daily board asks regardless.
 */
skipHelpQuestion: boolean,
/**
 * For unsteady hands: a quick repeat on the same tile is ignored.
 */
ignoreRepeats: boolean,
/**
 * For unsteady hands: a tile is selected by one tap and pressed by the next.
 */
selectFirst: boolean, };

type SettingsAction = { "type": "show" } | { "type": "change", settings: Settings, };

type Shape = "grid" | "hex" | "ring" | "cube";

/**
 * Why a share code does not open.
 */
type ShareCodeError = { "code": "not-a-code" } | { "code": "unknown-version", version: number, } | { "code": "bad-character", found: string, } | { "code": "mistyped" };

type SolverAction = { "type": "show" } | { "type": "go-to", step: SolverStep, } | { "type": "change-rules", change: RulesChange, } | { "type": "choose-preset", preset: NamedRules, } | { "type": "type-links", text: string | null, } | { "type": "type-switches", text: string | null, } | { "type": "link" } | { "type": "let-go" } | { "type": "add-switch" } | { "type": "remove-switch" } | { "type": "pass-turn" } | { "type": "fit-links", size: BoardSize, } | { "type": "choose-layer", layer: Layer, } | { "type": "tap", cell: number, } | { "type": "sweep", sweep: Sweep, } | { "type": "undo" } | { "type": "type-paste", draft: PasteDraft, } | { "type": "take-offer", offer: PasteOffer, } | { "type": "use-paste" } | { "type": "cancel-paste", step: SolverStep, } | { "type": "show-quiet", on: boolean, } | { "type": "next" } | { "type": "previous" } | { "type": "start-over" } | { "type": "another" };

type SolverEvent = { "type": "step-shown" } | { "type": "rules-changed", misfits: Array<Misfit>, } | { "type": "preset-chosen", cleared: boolean, } | { "type": "begun" } | { "type": "typed" } | { "type": "offer-taken" } | { "type": "layer-chosen" } | { "type": "set", cell: number, } | { "type": "chosen" } | { "type": "linked", cell: number, by: number, } | { "type": "switch-added" } | { "type": "switch-removed", number: number, } | { "type": "turn-passed" } | { "type": "swept", sweep: Sweep, } | { "type": "undone" } | { "type": "pasted" } | { "type": "browsed" } | { "type": "corrected", cell: number, } | { "type": "pressed", cell: number, verdict: Verdict, } | { "type": "taken-back", cell: number, } | { "type": "started-over" } | { "type": "refused", reason: SolverRefusal, };

type SolverRefusal = { "code": "not-here" } | { "code": "cannot-press" } | { "code": "barred", why: Barred, } | { "code": "hole" } | { "code": "only-lights" } | { "code": "only-switch" } | { "code": "nothing-chosen" } | { "code": "no-way-on" } | { "code": "nothing-to-undo" } | { "code": "nothing-left" } | { "code": "not-a-suspect" } | { "code": "not-marked" } | { "code": "no-quiet-patterns" } | { "code": "only-for-looking" } | { "code": "first" } | { "code": "last", listed: number, } | { "code": "rules", fault: RulesFault, } | { "code": "paste", fault: PasteFault, };

type SolverStep = "rules" | "lights" | "paste" | "solution" | "checklist";

type SolverView = {
/**
 * The lights as they are now, or the goal or a press's reach while that is being tapped in.
 */
board: BoardView,
/**
 * The lights as they are now, as a share code.
 */
code: string, canUndo: boolean,
/**
 * Whether a round is open on this board. Seeing its solution marks that round as assisted.
 */
inPlay: boolean, } & ({ "step": "rules", rules: RulesView, links: string | null, switches: string | null,
/**
 * Whether they can be made by tapping.
 */
canLink: boolean,
/**
 * What is wrong with them.
 */
fault: RulesFault | null, fit: LinksFit | null,
/**
 * The first link or switch that names a cell twice.
 */
repeated: RepeatedLink | null, } | { "step": "lights", layer: Layer, layers: Array<Layer>,
/**
 * The cell or switch whose links are being tapped in.
 */
chosen: number | null,
/**
 * Whether the layer of links is that of switches.
 */
hasSwitches: boolean, } | { "step": "paste", draft: PasteDraft, preview: Preview, offers: Array<PasteOffer>, largestSide: number, } | { "step": "solution", answer: AnswerView, } | { "step": "checklist" } & ChecklistView);

/**
 * How much is said after a press.
 */
type Speech = "brief" | "detailed";

type Start = "random" | "all-lit" | "sandbox";

/**
 * The page has words for each.
 */
type StepId = "inside" | "edge" | "corner" | "shapes" | "overlap" | "twice" | "in-order" | "other-order" | "set" | "below" | "whole-chase" | "leftovers" | "another-first-row" | "signature" | "signatures" | "first-sum" | "second-sum" | "use-table" | "quiet" | "another-quiet" | "compare" | "shortest" | "lone-corner" | "look-up" | "stays-odd" | "first-count" | "second-count" | "mend" | "one-plus-one" | "equation" | "first-unknown" | "eliminate" | "read-off" | "rank" | "uncovered" | "bound" | "pencil-chase" | "pencil-table" | "pencil-quiet" | "at-par" | "one-left" | "two-left" | "warm-up";

/**
 * Cells are given by their indices.
 */
type StepView = { id: StepId, lesson: number,
/**
 * Counted from 1.
 */
number: number, done: boolean, board: BoardView,
/**
 * False where a tile is only picked, changed alone, or looked at.
 */
flips: boolean, canReset: boolean, hasHints: boolean,
/**
 * In a step that is done with Plan, until its board is cleared.
 */
plan: PlanView | null, ringed: Array<number>, outlined: Array<number>, hint: number | null,
/**
 * Whether the game will chase or eliminate when asked.
 */
works: boolean,
/**
 * None unless the step is a question.
 */
choices: Array<Choice>, answer: number | null,
/**
 * The presses that the learner is to shorten.
 */
givenTrail: Array<number>, presses: number,
/**
 * The par of the board as the step began. An impossible board has none.
 */
par: number | null, litAtStart: number,
/**
 * The columns that are lit in the last row.
 */
lastRow: Array<number>,
/**
 * How many lights each quiet pattern covers, on a 5×5 board.
 */
covered: Array<number>,
/**
 * The lines of the chase table that have been worked out.
 */
knownLines: Array<number>, equations: Equations | null, need: Need | null, };

type Stop = {
/**
 * The page's name for it, which another release may not know.
 */
screen: string,
/**
 * What the screen was opened on, such as a lesson's number.
 */
argument: number | null, };

type Stuck = "unsolvable" | "undecided";

type SumVerdict = "differs" | "matches" | "known";

/**
 * A change to every cell of a layer.
 */
type Sweep = "fill" | "clear" | "invert";

/**
 * Each kind is numbered from 0.
 */
type SwitchName = { "type": "row", number: number, } | { "type": "column", number: number, } | { "type": "button", number: number, };

/**
 * The switches of a [`Design`](crate::Design). All but the first replace what the [`Setup`] says
 * of presses; of its pattern, only the shape of hexagons or the cube is kept.
 */
type Switches = "cells" | { "links": Array<Array<Link>> } | { "buttons": Array<Array<Link>> } | "lines";

/**
 * Both are lists of columns.
 */
type TableLine = { lastRow: Array<number>,
/**
 * Every first row that cures it, the shortest first.
 */
firstRows: Array<Array<number>>, };

/**
 * The days whose boards were cleared, and their stars.
 */
type Tally = { cleared: number, stars: number, };

/**
 * A percentage of the system's text size.
 */
type TextSize = number;

/**
 * The colours that the app is drawn in.
 */
type Theme = "system" | "light" | "dark" | "high-contrast";

/**
 * The rule of one day of the week.
 */
type Twist = "wrap-round" | "holes" | "hexagons" | "three-states" | "knights" | "lit-only" | "cube";

/**
 * Why a board cannot be played.
 */
type Unplayable = { "code": "too-large", limit: number, } | { "code": "too-many-switches", limit: number, } | { "code": "unsolvable" } | { "code": "undecided" } | { "code": "already-cleared" } | { "code": "no-last-press" };

/**
 * How a press stands with the checklist.
 */
type Verdict = "listed" | "as-good" | "wrong";

/**
 * The kind of cell that must be pressed next, where the rules say.
 */
type Wanted = "lit" | "dark";

/**
 * Which boards the page wants on a worksheet.
 */
type WorksheetChoice = { "type": "chapter", chapter: Chapter, } | { "type": "fresh", setup: Design, };

/**
 * Why there is no worksheet.
 */
type WorksheetError = { "code": "bad-rules", cause: RulesError, } | { "code": "too-large-to-print", side: number, buttons: number, } | { "code": "no-boards", lowest: number, highest: number, };

/**
 * Why a file was not written.
 */
type WriteError = { "code": "disk-full" } | { "code": "read-only" } | { "code": "failed", detail: string, };

}
