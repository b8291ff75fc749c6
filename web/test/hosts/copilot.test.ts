// Copilot CLI, whose dialog wraps everything, and loses its top when it is too tall.

import assert from "node:assert/strict";
import { test } from "node:test";

import { example, formOf } from "../support/cli.ts";
import { inInbox } from "../support/fill.ts";
import { assertReadable } from "./answers.ts";
import { setUp } from "./started.ts";

const withHelp = (rows) => formOf({
  id: "a", type: "single_select", options: ["Keep", "Drop"],
  help_text: Array.from({ length: rows }, (_, i) => `Row ${i + 1}.`).join("\n"),
});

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

  await t.test("the tallest dialog shows whole, and a decline is no answer", async () => {
    const result = call("ask", { form: withHelp(10) });
    assert.match(await dialog(), /askform needs information[^]*Test form[^]*Row 10\.[^]*Drop/);
    await terminal.press("C-d");
    const { status, responses } = await result;
    assert.deepEqual([status, responses], ["declined", {}]);
  });

  await t.test("a taller form, and a diff, go round the dialog", async () => {
    const tab = await host.inbox.tab();
    for (const form of [withHelp(11), example("diff")]) {
      const result = call("ask", { form });
      const { responses } = await inInbox(tab, form);
      assert.deepEqual((await result).responses, responses);
    }
  });

  await t.test("--remove leaves the person's own settings", assertRemoved);
});
