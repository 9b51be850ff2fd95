/**
 * Playing a classic board as a player does, from its tiles' names alone.
 *
 *     const board = boardOf(await app.names());
 *     await app.keys(...keysToPress(shortestSolution(board)));
 *
 * A board is rows of booleans, true for lit. A position is `[row, column]`, counted from 1.
 */

/** @typedef {[row: number, column: number]} Position */

/**
 * @param {string[]} names accessible names; those that are not a tile's are passed over
 * @returns {boolean[][]}
 */
export function boardOf(names) {
  const board = [];
  for (const name of names) {
    const [, row, column, state] = name.match(/^Row (\d+), column (\d+), (on|off)\b/) ?? [];
    if (!state) continue;
    board[row - 1] ??= [];
    board[row - 1][column - 1] = state === "on";
  }
  return board;
}

/**
 * The fewest presses that clear a board, by trying every first row and chasing the lights down.
 *
 * @param {boolean[][]} board
 * @returns {Position[]}
 */
export function shortestSolution(board) {
  const width = board[0].length;
  const rows = board.map((row) => row.reduce((bits, lit, column) => bits | (lit << column), 0));
  let best;
  for (let first = 0; first < 1 << width; first++) {
    const presses = [];
    let [above, here] = [0, first];
    for (const [row, lit] of rows.entries()) {
      for (let column = 0; column < width; column++) {
        if ((here >> column) & 1) presses.push([row + 1, column + 1]);
      }
      [above, here] = [here, (lit ^ above ^ here ^ (here << 1) ^ (here >> 1)) % (1 << width)];
    }
    if (here === 0 && (!best || presses.length < best.length)) best = presses;
  }
  if (!best) throw new Error(`This board has no solution: ${JSON.stringify(board)}`);
  return best;
}

/**
 * The keys that press these tiles, from anywhere on the board.
 *
 * @param {Position[]} positions
 */
export function keysToPress(positions) {
  const steps = (count, back, on) => Array(Math.abs(count)).fill(count < 0 ? back : on);
  const moves = positions.flatMap(([row, column], index) => {
    const [fromRow, fromColumn] = positions[index - 1] ?? [1, 1];
    return [
      ...steps(row - fromRow, "ArrowUp", "ArrowDown"),
      ...steps(column - fromColumn, "ArrowLeft", "ArrowRight"),
      "Space",
    ];
  });
  return ["Control+Home", ...moves];
}
