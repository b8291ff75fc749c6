// Gemini CLI, which has no form dialog: a form goes to the inbox, or else to the chat.

import assert from "node:assert/strict";
import { test } from "node:test";

import { example } from "../support/cli.ts";
import { inInbox } from "../support/fill.ts";
import { assertReadable } from "./answers.ts";
import { declineInInbox, say, setUp } from "./started.ts";

test("Gemini CLI", async (t) => {
  const { host, call, assertRemoved } = await setUp(t, "gemini", ".gemini/settings.json");
  const tab = await host.inbox.tab();

  for (const name of ["decision", "diff"]) {
    await t.test(`the ${name} is asked in the inbox, with no prompt`, async () => {
      const result = call("ask", { form: example(name) });
      const { seen, responses } = await inInbox(tab, example(name));
      assertReadable(example(name), seen);
      const { status, responses: got } = await result;
      assert.deepEqual([status, got], ["answered", responses]);
    });
  }

  await t.test("a decline is no answer", async () => {
    const result = call("ask", { form: example("confirm") });
    await declineInInbox(tab);
    const { status, responses } = await result;
    assert.deepEqual([status, responses ?? {}], ["declined", {}]);
  });

  await t.test("--remove leaves the person's own settings", assertRemoved);
});

test("Gemini CLI asks in the chat where no browser opens", async (t) => {
  const options = { browser: false, size: { columns: 100, rows: 100 } };
  const { host, terminal, call } = await setUp(t, "gemini", ".gemini/settings.json", options);
  const form = example("decision");
  const { text, form_id } = await call("ask", { form });
  await host.model.say(`Start.\n\n${text}\n\nThe end.`);
  assertReadable(form, (await terminal.shows("The end.")).split("Start.")[1]);
  await say(terminal, "Redis streams");
  const reply = (await host.model.turn()).body.contents.at(-1).parts.at(-1).text;
  assert.deepEqual((await call("collect_response", { form_id, reply })).responses, { queue: "Redis streams" });
});
