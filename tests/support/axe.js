/** The axe-core audit for WCAG 2.2 AA, the same in the real window and in Chromium. */

import axe from "axe-core";

const TAGS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];

/**
 * Audits the page once it has stopped moving, since a fade in progress has the wrong contrast.
 *
 * @param {(script: string | Function, argument?: unknown) => Promise<any>} evaluate runs in the page
 * @returns {Promise<string[]>} one line for each violation
 */
export async function violations(evaluate) {
  if (!(await evaluate(() => "axe" in window))) await evaluate(`(() => {${axe.source}\n})()`);
  return evaluate(async (runOnly) => {
    const ending = document
      .getAnimations()
      .filter((a) => a.playState === "running" && a.effect.getComputedTiming().endTime < Infinity);
    await Promise.allSettled(ending.map((animation) => animation.finished));
    const options = { runOnly, preload: false, resultTypes: ["violations"] };
    const report = await window.axe.run(document, options);
    return report.violations.flatMap((rule) =>
      rule.nodes.map((node) => `${rule.id} at ${node.target}: ${node.failureSummary}`),
    );
  }, TAGS);
}
