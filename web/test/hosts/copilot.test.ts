// Copilot CLI, whose dialog wraps everything, and loses its top when it is too tall.

import assert from "node:assert/strict";
import { test } from "node:test";

import { example, formOf } from "../support/cli.ts";
import { inInbox } from "../support/fill.ts";
import { assertReadable } from "./answers.ts";
import { setUp } from "./started.ts";

/** It has tabs and a list, with which the host's own line of keys takes two rows. */
function withHelp(rows: number) {
  const help_text = Array.from({ length: rows }, (_, i) => `Row ${i + 1}.`).join("\n");
  return formOf({ id: "a", type: "multi_select", options: ["Keep", "Drop"], help_text }, { id: "b", type: "boolean" });
}

test("Copilot CLI", async (t) => {
  const { host, terminal, call, assertRemoved } = await setUp(t, "copilot", ".copilot/mcp-config.json");
  const dialog = () => terminal.shows("ctrl+d");

  await t.test("a decision is asked in the dialog, after one prompt, and a stray Enter picks nothing", async () => {
    const result = call("ask", { form: example("decision") });
    await terminal.shows("don't ask again");
    await terminal.press("Down", "Enter");
    assertReadable(example("decision"), await dialog());
    await terminal.press("Enter");
    await terminal.shows("required");
    await terminal.press("Down", "Down", "Enter");
    assert.deepEqual((await result).responses, { queue: "Redis streams" });
  });

  await t.test("each field takes the keys that routing counts, and one that is passed over is unanswered", async () => {
    const options = ["One", "Two"];
    const steps = [
      [{ id: "pick", type: "single_select", options }, "Down", "Enter"],
      [{ id: "list", type: "multi_select", options }, "Down", "Space", "Enter"],
      [{ id: "text", type: "text_input", default: "fix" }, "!", "Enter"],
      [{ id: "no_pick", type: "single_select", options, required: false }, "Enter"],
      [{ id: "no_list", type: "multi_select", options, required: false }, "Enter"],
      [{ id: "no_flag", type: "boolean", required: false }, "Enter"],
    ] as const;
    const result = call("ask", { form: formOf(...steps.map(([field]) => field)) });
    for (const [{ id }, ...keys] of steps) {
      await terminal.shows(`[Question ${id}]`);
      await terminal.press(...keys);
    }
    assert.deepEqual((await result).responses, { pick: "One", list: ["Two"], text: "fix!" });
  });

  await t.test("the tallest dialog shows whole, and a decline is no answer", async () => {
    const result = call("ask", { form: withHelp(9) });
    assert.match(await dialog(), /askform needs information[^]*Test form[^]*Row 9\.[^]*Drop/);
    await terminal.press("C-d");
    const { status, responses } = await result;
    assert.deepEqual([status, responses], ["declined", {}]);
  });

  await t.test("a taller form, and a diff, go round the dialog", async () => {
    const tab = await host.inbox.tab();
    for (const form of [withHelp(10), example("diff")]) {
      const result = call("ask", { form });
      const { responses } = await inInbox(tab, form);
      assert.deepEqual((await result).responses, responses);
    }
  });

  await t.test("--remove leaves the person's own settings", assertRemoved);
});
