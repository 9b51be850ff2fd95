/** The steps of the lessons that show why the method works. */

import { count, number, presses } from "./common.js";
import { columns, coverage, equation, parity, unbroken } from "./learn.js";

const COUNT_BY_EAR = "Alt+L goes from light to light, and each says if it is in the pattern.";

/** @satisfies {Partial<Record<Rust.StepId, import("./learn-method.js").Wording>>} */
export const theorySteps = {
  quiet: (_, { quietPatterns: [pattern] }) => ({
    task: `Remember this board: one plus, in the middle. Now press all ${pattern.length} tiles with a ring.`,
    learnt: `${presses(pattern.length)}, and nothing has changed: every tile was flipped twice or not at all. Such a set is a quiet pattern.`,
  }),
  "another-quiet": (_, { quietPatterns, side }) => ({
    task: `That pattern began with ${columns(quietPatterns[0].filter((cell) => cell < side))}, whose signatures add up to nothing. Find another such first row, and chase.`,
    tip: "Try the three columns in the middle.",
    ring: "pressed",
    afterChase: "That is not a new quiet pattern. Change row 1, or Reset.",
    learnt: `Dark again, so the rings are a quiet pattern too. There are just ${quietPatterns.length}, and any two of them add up to the other.`,
  }),
  compare: ({ par }, { solutions }) => ({
    task: `A solution plus a quiet pattern is another solution, as shared presses cancel. So every solvable 5 by 5 board has ${solutions}. Pick the shortest here.`,
    tip: "Choosing one shows it on the board.",
    wrong: (cells) => `That one takes ${presses([cells].flat().length)}. There is a shorter one.`,
    learnt: `Yes: ${presses(par ?? 0)}. There are no other solutions to try, so that is this board’s par.`,
  }),
  shortest: ({ par }) => ({
    task: "Now play that solution, in any order.",
    learnt: `Cleared at par, in ${presses(par ?? 0)}. To shorten any solution, add a quiet pattern that has more than half of its tiles in it.`,
    more: "From now on Plan offers these patterns, as the next lesson shows.",
  }),

  "lone-corner": ({ lastRow }) => ({
    task: "One light. How hard can it be? Chase it down, by hand or with Chase.",
    learnt: `The last row is ${columns(lastRow)}, which is not in the table. No first row can cure it: this board is impossible.`,
  }),
  "look-up": ({ lastRow }) => ({
    task: `This board has been chased already, and ${columns(lastRow)} are left. Can it be cleared?`,
    wrong: () => `It looks easy, but no line of the table is exactly ${columns(lastRow)}.`,
    learnt:
      "Right. Once rows 1 to 4 are dark, a last row outside the table means that the board is impossible, or was copied wrongly.",
  }),
  "stays-odd": ({ covered: [lights] }) => ({
    task: "You can tell without chasing. Count the lights inside the outlined quiet pattern. Make three presses, and try to get an even count.",
    tip: `The pattern covers ${count(lights, "light")} now.`,
    outline: "in the pattern",
    afterPress: `The pattern covers ${count(lights, "light")}: still ${parity(lights)}.`,
    learnt:
      "It cannot be done. Every press flips an even number of the pattern’s tiles, so an odd count stays odd, and never reaches 0.",
  }),
  "first-count": ({ covered: [lights] }) => ({
    task: "Here is a new board, with quiet pattern 1 outlined. Does the pattern cover an even or an odd number of lights?",
    byEar: COUNT_BY_EAR,
    outline: "in the pattern",
    wrong: () => "Count again, and only the lit tiles that have an outline.",
    learnt: `It covers ${lights}, which is ${parity(lights)}. That is one test passed, and there is only one more.`,
  }),
  "second-count": ({ covered }, { boards, solvable }) => ({
    task: "A 5 by 5 board is solvable exactly when patterns 1 and 2 both cover an even number of lights. Here is pattern 2. Is this one?",
    byEar: COUNT_BY_EAR,
    outline: "in the pattern",
    tip: `Pattern 1 covers ${covered[0]}, which is ${parity(covered[0])}.`,
    wrong: () => `${coverage(covered)} So both tests pass.`,
    learnt: `Yes, both counts are even. Half of the boards this size pass the first test, and half of those the second, so only 1 in ${boards / solvable} can be cleared.`,
    more: `That is ${number(solvable)} of ${number(boards)}. The game deals only those.`,
  }),
  mend: ({ covered }) => ({
    task: "One tile here was copied wrongly. Pattern 1 has outlines and pattern 2 rings. Change a single tile so that both counts are even.",
    tip: `${coverage(covered)} A press flips only its own tile here.`,
    outline: "in pattern 1",
    ring: "in pattern 2",
    learnt:
      "Now it can be cleared. Any tile in pattern 1 but not in pattern 2 would do, so the counts show where to look for a slip.",
    more: coverage(covered),
  }),

  "one-plus-one": () => ({
    task: "Write 1 for on and 0 for off. Then a flip adds 1. Press the ringed tile, then the next, and follow the outlined one.",
    outline: "watch",
    afterPress: "The outlined tile is on: 0 + 1 = 1.",
    learnt: `It is off again: ${unbroken("1 + 1 = 0")}. This arithmetic, with only 0 and 1, is called GF(2). In it, adding and subtracting are the same.`,
  }),
  equation: ({ outlined: [cell], equations }) => ({
    task: `Let x1 be 1 if we press tile 1, and 0 if not, and so on to x9. Tile ${cell + 1} is on, so it needs an odd number of flips. Pick every tile that flips it.`,
    ring: "picked",
    outline: "watch",
    unwanted: `That press does not reach tile ${cell + 1}.`,
    learnt: `So ${equations && equation(equations[cell])}. Each tile gives one equation, and together they are ${unbroken("A·x = b")}: A says what flips what, x is the presses, and b the lights.`,
  }),
  "first-unknown": () => ({
    task: "Gaussian elimination leaves each unknown in one equation only. Each tile now stands for its equation: press it to add equation 1 to it.",
    learnt: `Only equation 1 has x1 now, since ${unbroken("x1 + x1 = 0")}. Adding it again would undo this, so the solutions have not changed.`,
    more: "Each lamp shows its equation’s right-hand side, b.",
  }),
  eliminate: () => ({
    task: "Do the same for x2 to x9. Press an equation’s tile to add to it or swap with it, or step through with Eliminate.",
    byEar: "Alt+W makes the next move, and Alt+S reads all the equations.",
    learnt:
      "Each equation is down to one unknown, so the right-hand sides are the answer. The lamps now show which tiles to press.",
  }),
  "read-off": ({ board }) => ({
    task: "Here is the board again. Press each tile whose unknown came out as 1.",
    ring: "pressed",
    unwanted: "That tile’s unknown is 0, so leave it alone.",
    learnt: `Every unknown kept an equation: A has rank ${board.cells.length}. No choice was left, and A is the same whatever is lit, so every 3 by 3 board has exactly one solution.`,
  }),
  rank: (_, { tiles, rank, nullity, solutions }) => ({
    task: `On 5 by 5, adding the equations of a quiet pattern’s tiles cancels every unknown, so one equation is spare. How many of the ${tiles} are needed?`,
    tip: "The only quiet patterns are 1, 2 and their sum, pattern 3.",
    outline: "in pattern 1",
    wrong: (choice) =>
      Number(choice) < rank
        ? "Pattern 3 is the sum of the other two, so it makes no further equation spare."
        : "Pattern 1 makes one equation spare, and pattern 2 another.",
    learnt: `That number is the rank of A: ${rank}. It leaves ${nullity} unknowns free to be 0 or 1, which is why a solvable board has ${solutions} solutions.`,
    more: "On an impossible board, a spare equation comes out as 0 = 1.",
  }),
  uncovered: (_, { uncovered, solutions, tiles }) => ({
    task: `How long can a shortest solution be? First pick the ${uncovered} tiles that are in no quiet pattern.`,
    tip: "They lie on the diagonals.",
    ring: "picked",
    unwanted: "That tile is in two of the patterns.",
    learnt: `A board’s ${solutions} solutions all agree on these. Each of the other ${tiles - uncovered} tiles is in two patterns, so exactly ${solutions / 2} of the solutions press it.`,
  }),
  bound: (_, { uncovered, solutions, tiles, mostInAll, mostNeeded, allOnPar }) => ({
    task: `So the ${solutions} solutions hold at most ${unbroken(`${tiles - uncovered} × ${solutions / 2} + ${uncovered} × ${solutions} = ${mostInAll}`)} presses between them. How long can the shortest be, at most?`,
    ring: "in no pattern",
    wrong: (choice) =>
      Number(choice) > mostNeeded
        ? `If the shortest took ${choice}, the ${solutions} together would take more than ${mostInAll}.`
        : `It could be longer: ${solutions} solutions of ${choice} come to less than ${mostInAll}.`,
    learnt: `${presses(mostNeeded)} always suffice on 5 by 5. And no smaller number would: this board, with every light on, needs ${allOnPar}.`,
  }),
};
