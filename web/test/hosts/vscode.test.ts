// VS Code's own dialog, and its server that starts in the home folder.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";

import { formOf } from "../support/cli.ts";
import { write } from "./hosts.ts";
import { vsCode } from "./vscode.ts";

const resultIn = (text) => JSON.parse(/^\{"success".*\}$/m.exec(text)[0]);

test("VS Code", async (t) => {
  const host = await vsCode(t);
  const { page } = host;
  const ask = async (...fields) => resultIn(await host.call("elicitation_ask", { form: formOf(...fields) }));
  const optionsOf = (id) => page.getByRole("listbox", { name: `Question ${id}` }).getByRole("option");
  const press = (name) => page.getByRole("region", { name: /^Chat question/ }).getByRole("button", { name }).click();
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

  await t.test("a file comes from the project, and none reaches the model", async () => {
    write(join(host.home, "plan.md"), "At home Zq7hunter2");
    write(join(host.home, ".ssh/id_rsa"), "Zq7hunter2");
    write(join(host.project, "plan.md"), "In the project Zq7hunter2");
    const reviewOf = (file) => formOf({ id: "r", type: "review", content: { file } });
    const tab = await host.inbox.tab();
    const asked = host.call("elicitation_ask", { form: reviewOf("plan.md") });
    await tab.form.element.getByText("In the project").waitFor();
    await tab.page.waitForTimeout(600); // A form that has just opened ignores clicks.
    await tab.form.button("Decline").click();
    const told = [
      await asked,
      await host.call("elicitation_render_form", { form: reviewOf("plan.md") }),
      await host.call("elicitation_collect_response", { form: reviewOf("plan.md"), reply: "line 1: hm" }),
      await host.call("elicitation_ask", { form: reviewOf(join(host.home, ".ssh/id_rsa")) }),
    ];
    assert.deepEqual(told.map((text) => resultIn(text).status), ["declined", "invalid", "answered", "invalid"]);
    assert.doesNotMatch(told.join(), /hunter2/);
  });
});
