// What a keystroke costs in style, counted in elements. One careless `:has()` makes it the whole form.

import assert from "node:assert/strict";
import { test } from "node:test";

import { manyQuestions } from "./support/cli.ts";
import { show } from "./support/host.ts";

test("a keystroke restyles a small part of a long form", async (t) => {
  const { page, element } = await show(t, manyQuestions(60), "wasm");
  await element.locator("textarea").first().pressSequentially("a");
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: ["devtools.timeline"] });
  await page.keyboard.type("word");
  await element.evaluate((host) => host.offsetHeight);
  const { traceEvents } = JSON.parse(await browser.stopTracing());

  const passes = traceEvents.filter(({ name }) => name == "UpdateLayoutTree").map(({ args }) => args.elementCount ?? 0);
  const all = await element.locator("*").count();
  assert.ok(passes.length > 0, "the trace has the passes");
  assert.ok(Math.max(...passes) < all / 4, `${passes.join(", ")} of ${all} elements`);
});
