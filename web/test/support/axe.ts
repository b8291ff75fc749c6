import assert from "node:assert/strict";

import axe from "axe-core";

/** Fails on any breach of WCAG 2.2 AA within an element of a top page. */
export async function assertAccessible(element, about) {
  if (!(await element.page().evaluate(() => "axe" in window))) await element.page().evaluate(axe.source);
  const { violations, passes } = await element.evaluate((host) =>
    window.axe.run(host, { runOnly: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"], resultTypes: ["violations"] }),
  );
  const found = violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
  assert.deepEqual(found, [], about);
  assert.ok(passes.some(({ id }) => id == "color-contrast"), "axe looked inside the form");
}
