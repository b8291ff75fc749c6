// Markdown reads as it was written, and its source is at hand.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { formOf, scratch } from "./support/cli.ts";
import { engines, onBothEngines, show } from "./support/host.ts";
import { newInbox } from "./support/inbox.ts";

const plan = [
  "---", "owner: kitchen", "---", "",
  "Keep 3~5 or 6~8 in D:\\bakery\\_cache, for oven/__init__.py.", "",
  "**注意：**先备份。", "",
  "| Type | Default |", "|---|---|", "| `bool | null` | off |", "",
  "1. Mix", "4. [x] Bake", "", "7) Cool <b>",
];

const review = formOf({ id: "a", type: "review", content: plan.join("\n") });

async function assertAsWritten(form, open) {
  const text = await form.text();
  for (const line of ["owner: kitchen", plan[4], "注意：先备份。", "bool | null\toff"]) {
    assert.ok(text.includes(line), text);
  }
  const markers = await form.element.getByRole("listitem").evaluateAll((items) =>
    items.map((item) => [item.value, getComputedStyle(item).listStyleType]));
  assert.deepEqual(markers, [[1, "decimal"], [4, "decimal"], [0, '"7) "']]);

  await open(form.element.getByText("Source"));
  const lines = form.element.locator("details li");
  await lines.first().waitFor();
  assert.deepEqual(await lines.allTextContents(), plan);
  assert.equal(await form.element.getByRole("textbox").count(), 0);
}

onBothEngines("a plan reads as it was written", review, (form) => assertAsWritten(form, (fold) => fold.press("Enter")));

test("so it does in the inbox", async (t) => {
  const inbox = newInbox(t);
  const tab = await inbox.tab({ url: await inbox.ask(review).url() });
  await tab.form.radio("Approve").waitFor();
  await assertAsWritten(tab.form, (fold) => fold.click()); // An Enter so soon would be taken for a stray one.
});

onBothEngines(
  "looking at an option's source does not pick it",
  formOf({ id: "a", type: "decision", options: [{ label: "x", content: "*one*" }, { label: "y", content: "two" }] }),
  async (form) => {
    await form.element.getByText("Source").click(); // Plain words have none.
    await form.element.getByText("*one*").click();
    assert.equal(await form.element.getByRole("radio", { checked: true }).count(), 0);
  },
);

test("a plan's images show, and one that is missing is named", async (t) => {
  writeFileSync(join(scratch, "flow.svg"), '<svg xmlns="http://www.w3.org/2000/svg" width="40" height="20"/>');
  writeFileSync(join(scratch, "plan.md"), "![Flow](./flow.svg)\n\n![Oven](oven.png)");
  const filed = formOf({ id: "a", type: "review", content: { file: join(scratch, "plan.md") } });
  for (const engine of engines) {
    const form = await show(t, filed, engine, engine == "none" ? { policy: "strictWithImages" } : {});
    const flow = form.element.getByRole("img", { name: "Flow" });
    assert.equal(await flow.evaluate((image) => image.decode().then(() => image.naturalWidth)), 40);
    assert.match(await form.text(), /An image cannot be shown here: Oven \(oven\.png\)/);
  }
});
