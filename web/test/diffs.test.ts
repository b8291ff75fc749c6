// A tool's diff is drawn as its files and messages, and a comment says where it lies.

import assert from "node:assert/strict";

import { assertAccessible } from "./support/axe.ts";
import { reviewOf } from "./support/documents.ts";
import { onBothEngines } from "./support/host.ts";

const log = `§33mcommit 18bd1f0§m
Author: T <t@example.org>

    - bake hotter

§1mdiff --git "i/gr\\303\\266\\303\\237e.py" w/size.py§m
§1mrename from "gr\\303\\266\\303\\237e.py"§m
§1mrename to size.py§m
§36m@@ -6 +8 @@§m
§31m-TEMP = 180§m
§32m+§m§32mTEMP = 200§m
`.replaceAll("§", "\u001b[");

onBothEngines("a log has a plain message, and a removed line is in the old file", reviewOf(log), async (form) => {
  const lines = ["- bake hotter", "-TEMP = 180", "+TEMP = 200"].map((text) => form.element.getByText(text));
  const colourOf = (line) => line.evaluate((row) => getComputedStyle(row).backgroundColor);
  const colours = await Promise.all(lines.map(colourOf));
  assert.deepEqual(colours, ["rgba(0, 0, 0, 0)", "rgba(238, 51, 51, 0.2)", "rgba(34, 170, 34, 0.2)"]);
  assert.match(await form.text(), /größe\.py → size\.py \+1 −1/);
  await assertAccessible(form.element);

  for (const line of lines) {
    await line.click();
    await form.page.keyboard.type("Why?");
    await form.keys("Escape");
  }
  await form.element.getByText("Request changes").click();
  await form.submit();
  assert.deepEqual((await form.responses()).r.comments, [
    { line: 4, text: "Why?", quote: "    - bake hotter" },
    { line: 10, text: "Why?", quote: "-TEMP = 180", path: "größe.py", file_line: 6 },
    { line: 11, text: "Why?", quote: "+TEMP = 200", path: "size.py", file_line: 8 },
  ]);
}, { sandbox: false, policy: "claude" });
