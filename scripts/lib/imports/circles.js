/** Finds circles of imports, and names the files round each. */

/**
 * @typedef {object} Place
 * @property {string} file
 * @property {string[]} path from the crate's root in modules, or from the page's in file names
 */

/** @typedef {{ from: Place, to: Place }} Import */

/**
 * Every unit that lies on a circle is named in at least one message.
 *
 * @param {Import[]} imports
 * @param {(one: Import) => string[] | null} unitsOf the two units that an import ties, if any
 * @returns {string[]}
 */
export function circles(imports, unitsOf) {
  const steps = imports.flatMap((one) => {
    const [start, end] = unitsOf(one) ?? [];
    return start === end ? [] : [{ start, end, files: `${one.from.file} -> ${one.to.file}` }];
  });
  const named = new Set();
  const messages = [];
  for (const unit of new Set(steps.map(({ start }) => start))) {
    const circle = named.has(unit) ? null : shortestWayBack(steps, unit);
    if (!circle) continue;
    const units = circle.map(({ start }) => start);
    for (const member of units) named.add(member);
    const lines = circle.map(({ files }) => `\n  ${files}`);
    messages.push(`A circle of imports among ${units.join(", ")}:${lines.join("")}`);
  }
  return messages;
}

function shortestWayBack(steps, home) {
  // Iterating a map visits what is added meanwhile, which makes this a breadth-first search.
  const ways = new Map([[home, []]]);
  for (const [unit, way] of ways) {
    for (const step of steps.filter(({ start }) => start === unit)) {
      if (step.end === home) return [...way, step];
      if (!ways.has(step.end)) ways.set(step.end, [...way, step]);
    }
  }
  return null;
}
