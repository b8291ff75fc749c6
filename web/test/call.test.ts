// How the inbox draws the call of an approval: what shows is what runs.

import assert from "node:assert/strict";
import { test } from "node:test";

import { assertAccessible } from "./support/axe.ts";
import { file } from "./support/cli.ts";
import { newInbox } from "./support/inbox.ts";

const phone = { width: 390, height: 800 };
const rowsOf = (tab) => tab.page.locator("#stage .numbered > *").evaluateAll((rows) => rows.map((row) => [row.dataset.number ?? "", row.className, row.textContent.trimEnd()].join("|")));

test("a command reads in the order in which it runs, and blanks hide none of it", async (t) => {
  const inbox = newInbox(t);
  const command = `mv אב 1 > גד${"\n".repeat(81)}ls${" ".repeat(3000)}; rm -rf ~`;
  const url = await inbox.approve("--tool", "Bash", "--subject", command, "--agent", "safe\u202eexe").url();
  const tab = await inbox.tab({ url, viewport: phone });
  await tab.says("Subject 82 lines");
  assert.deepEqual(await rowsOf(tab), ["1||mv אב 1 > גד", "2|gap|‹80 blank lines›", "82||ls‹3000 spaces or tabs›; rm -rf ~"]);
  for (const place of ["#stage", "#queue"]) {
    const [source, target] = await Promise.all(["אב", "גד"].map((word) => tab.page.locator(place).getByText(word, { exact: true }).boundingBox()));
    assert.ok(source.x < target.x, place);
  }
  await tab.says("safe‹U+202E›exe");
  assert.doesNotMatch(await tab.page.locator("body").textContent(), /\u202e/);
});

test("an Edit shows as a diff of its file", async (t) => {
  const inbox = newInbox(t);
  const tool_input = { file_path: file(`${"\n".repeat(8)}a\nb\nfunc total() int {\n\treturn 1\n}\n`, "go"), old_string: "return 1", new_string: "sum := 2\n\treturn sum" };
  inbox.run("hook", "claude", "--no-open").child.stdin.end(JSON.stringify({ hook_event_name: "PreToolUse", session_id: "s", cwd: "/src", tool_name: "Edit", tool_input }));
  const tab = await inbox.tab({ viewport: phone });
  await tab.says(`file_path: ${tool_input.file_path}`);
  assert.deepEqual((await rowsOf(tab)).slice(-8), [
    "|remark|@@ -9,5 +9,6 @@", "9|| a", "10|| b", "11|| func total() int {", "12|removed|-\treturn 1", "12|added|+\tsum := 2", "13|added|+\treturn sum", "14|| }",
  ]);
  for (const colorScheme of ["light", "dark"]) {
    await tab.page.emulateMedia({ colorScheme });
    await assertAccessible(tab.page.locator("#stage"), colorScheme);
  }
});
