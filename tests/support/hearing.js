/** Rebuilds a two-state board from its spoken form, as a listener would. */

/**
 * @param {string} spoken "Row 1: 2, 5. Row 2: dark. Row 3: all but 1."
 * @param {number} columns
 * @returns {boolean[][]}
 */
export function boardFromSpeech(spoken, columns) {
  return [...spoken.matchAll(/Row (\d+): ([^.]+)\./g)].map(([, , row]) => {
    const named = row.match(/\d+/g)?.map(Number) ?? [];
    return Array.from({ length: columns }, (_, at) => named.includes(at + 1) !== /^all/.test(row));
  });
}
