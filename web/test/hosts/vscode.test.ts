// VS Code's own dialog, the app in its chat pane, and its server that starts in the home folder.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { example, exampleNames, formOf } from "../support/cli.ts";
import { widget } from "../support/host.ts";
import { write } from "./hosts.ts";
import { declineInInbox } from "./started.ts";
import { ownServers, vsCode } from "./vscode.ts";

const resultIn = (text) => JSON.parse(/^\{"success".*\}$/m.exec(text)[0]);

const withHelp = (rows: number) => ({
  id: "tall", type: "single_select", options: ["Keep", "Drop"],
  help_text: "Thirty-five letters stand in a row. ".repeat(rows).trim(),
});

/** Runs in the app. It gives the short words of prose that are split over two rows, or reach beyond the frame. */
function spoiltWords(form: Element): string[] {
  const texts = document.createTreeWalker(form.shadowRoot!, NodeFilter.SHOW_TEXT);
  const spoilt: string[] = [];
  while (texts.nextNode()) {
    const text = texts.currentNode as Text;
    if (!text.parentElement?.checkVisibility() || text.parentElement.closest(".af-lines")) continue;
    for (const { 0: word, index } of text.data.matchAll(/(?<!\S)\p{L}{2,14}(?!\S)/gu)) {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const boxes = [...range.getClientRects()];
      if (boxes.some(({ top, right }) => top != boxes[0]!.top || right > innerWidth)) spoilt.push(word);
    }
  }
  return spoilt;
}

test("VS Code", async (t) => {
  const host = await vsCode(t);
  const { page } = host;
  const ask = async (...fields) => resultIn(await host.call("elicitation_ask", { form: formOf(...fields) }));
  const optionsOf = (id) => page.getByRole("listbox", { name: `Question ${id}` }).getByRole("option");
  const dialog = page.getByRole("region", { name: /^Chat question/ });
  const press = (name) => dialog.getByRole("button", { name }).click();
  async function passOver(id, button = /^Next/) {
    await optionsOf(id).first().waitFor();
    await press(button);
  }

  await t.test("a choice that nobody has touched is unanswered, and each label shows once", async () => {
    const result = ask(
      { id: "mail", type: "boolean", required: false },
      { id: "tags", type: "multi_select", options: ["Docs", "Tests"], required: false },
      { id: "drop", type: "confirm", consequences: [{ label: "The table is gone" }] },
      { id: "when", type: "decision", options: ["Now", { value: "mon", label: "Monday" }], recommended: "mon" },
    );
    await passOver("mail");
    await passOver("tags");
    await passOver("drop");
    await optionsOf("when").first().waitFor();
    const labels = await optionsOf("when").locator(".chat-question-list-label").allTextContents();
    assert.deepEqual(labels, ["Not decided yet", "Monday (Recommended)", "Now"]);
    await optionsOf("when").nth(1).click();

    await optionsOf("drop").filter({ hasText: "Abort" }).click(); // It is asked again, alone.
    assert.deepEqual((await result).responses, { drop: "Abort", when: "mon" });
  });

  await t.test("skipping the dialog answers nothing, even with a default", async () => {
    const result = ask({ id: "size", type: "single_select", options: ["Small", "Large"], default: "Large" });
    await passOver("size", /^Skip all/);
    assert.equal((await result).status, "cancelled");
  });

  await t.test("each field takes the keys that routing counts", async () => {
    const options = ["One", "Two"];
    const steps = [
      [{ id: "text", type: "text_input", default: "fix" }, "!", "Enter"],
      [{ id: "list", type: "multi_select", options }, "2", "Enter"],
      [{ id: "pick", type: "single_select", options }, "2", "Enter"],
    ] as const;
    const result = ask(...steps.map(([field]) => field));
    for (const [{ id }, ...keys] of steps) {
      await dialog.filter({ hasText: `Question ${id}`, has: page.locator(":focus") }).waitFor();
      for (const key of keys) await page.keyboard.press(key);
    }
    assert.deepEqual((await result).responses, { text: "fix!", list: ["Two"], pick: "One" });
  });

  await t.test("the tallest dialog has its message and its options in reach", async () => {
    const result = ask(withHelp(14));
    await optionsOf("tall").first().waitFor();
    const parts = [dialog, dialog.getByText("Test form"), dialog.locator(".chat-question-input-scrollable")];
    const [whole, message, list] = await Promise.all(parts.map((part) => part.boundingBox()));
    assert.ok(message.y >= whole.y && list.height >= 30, JSON.stringify({ whole, message, list }));
    await optionsOf("tall").filter({ hasText: "Drop" }).click();
    assert.deepEqual((await result).responses, { tall: "Drop" });
  });

  const tab = await host.inbox.tab();
  await t.test("a taller form, a title that reads as Markdown, and a draft go round the dialog", async () => {
    for (const field of [
      withHelp(15),
      { id: "a", type: "boolean", text: "Delete __init__.py?" },
      { id: "a", type: "textarea", default: "Fix the parser\n\nIt dropped a line." },
    ]) {
      const result = ask(field);
      await declineInInbox(tab);
      assert.equal((await result).status, "declined");
    }
  });

  await t.test("a file comes from the project, and none reaches the model", async () => {
    write(join(host.home, "plan.md"), "At home Zq7hunter2");
    write(join(host.home, ".ssh/id_rsa"), "Zq7hunter2");
    write(join(host.project, "plan.md"), "In the project Zq7hunter2");
    const reviewOf = (file) => formOf({ id: "r", type: "review", content: { file } });
    const asked = host.call("elicitation_ask", { form: reviewOf("plan.md") });
    await tab.form.element.getByText("In the project").waitFor();
    await declineInInbox(tab);
    const told = [
      await asked,
      await host.call("elicitation_render_form", { form: reviewOf("plan.md") }),
      await host.call("elicitation_collect_response", { form: reviewOf("plan.md"), reply: "line 1: hm" }),
      await host.call("elicitation_ask", { form: reviewOf(join(host.home, ".ssh/id_rsa")) }),
    ];
    assert.deepEqual(told.map((text) => resultIn(text).status), ["declined", "invalid", "answered", "invalid"]);
    assert.doesNotMatch(told.join(), /hunter2/);
  });

  async function inApp(form) {
    await host.newChat();
    const { form_id } = resultIn(await host.call("elicitation_render_widget", { form }));
    const app = widget(page, await host.app(), form);
    // The host puts the reply in the chat's box, and the person sends it.
    const collect = async () =>
      resultIn(await host.sendDraft("elicitation_collect_response", (reply) => ({ form_id, reply })));
    return { app, collect };
  }

  await t.test("the app has the pane's width for its text, and its answer reaches the model", async () => {
    const { app, collect } = await inApp(example("decision"));
    const { width } = await app.element.getByText("Where should background jobs").boundingBox();
    assert.ok(width > 230, `the question has ${width} px`);
    await app.radio("Redis streams").check();
    await app.button("Submit").click();
    assert.deepEqual((await collect()).responses, { queue: "Redis streams" });
  });

  await t.test("a decline in the app is no answer", async () => {
    const { app, collect } = await inApp(example("confirm"));
    await app.button("Decline").click();
    assert.equal((await collect()).status, "declined");
  });

  await t.test("every example fits the pane, with its words whole", async () => {
    for (const name of exampleNames) {
      const { app } = await inApp(example(name));
      const beyond = await app.frame.evaluate(() => document.body.scrollWidth - document.body.clientWidth);
      assert.deepEqual([name, beyond, await app.element.evaluate(spoiltWords)], [name, 0, []]);
    }
  });

  await t.test("a review has no switch to a full screen that the host lacks", async () => {
    const { app, collect } = await inApp(example("plan"));
    assert.equal(await app.frame.getByRole("button", { name: "Full screen" }).count(), 0);
    await app.radio("Approve").check();
    await app.button("Submit").click();
    assert.equal(Object.values((await collect()).responses)[0].verdict, "approve");
  });

  await t.test("the host has found the skill, and --remove leaves the person's own file", async () => {
    await page.locator(".interactive-input-editor").click();
    await page.keyboard.type("/askf");
    await page.locator(".suggest-widget").getByText("Ask the person with a form").first().waitFor();
    host.setup("--remove");
    assert.equal(readFileSync(host.servers, "utf8"), ownServers);
  });
});
