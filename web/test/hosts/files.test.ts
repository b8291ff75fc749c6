// In each real host, with the tools allowed as setup allows them, a file's text reaches the person and not the model.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";

import { formOf } from "../support/cli.ts";
import { installed, write } from "./hosts.ts";

const form = formOf({ id: "r", type: "review", content: { file: ".env" } });

for (const name of ["claude", "codex", "opencode"]) {
  test(`a file's text does not reach the model in ${name}`, async (t) => {
    const host = await installed(t, name, { browser: false });
    write(join(host.project, ".env"), "KEY=Zq7hunter2\n");
    assert.equal(host.run("askform", "setup", name).status, 0);
    const terminal = await host.start();
    await terminal.send("Ask me.");
    if (name == "claude") await host.model.call("ToolSearch", { query: "elicitation_render" }); // It defers those.
    for (const tool of ["elicitation_ask", "elicitation_render_form", "elicitation_render_widget"]) {
      assert.match((await host.model.call(tool, { form })).text, /read the file with your own tools/);
    }
    const madeUp = await host.model.call("elicitation_collect_response", { form, reply: "line 1: hm" });
    assert.match(madeUp.text, /"status":"answered"/);

    const tab = await host.inbox.tab();
    const asked = host.model.call("elicitation_ask", { form });
    await tab.form.element.getByText("KEY=Zq7hunter2").waitFor();
    await tab.page.waitForTimeout(600); // A form that has just opened ignores clicks.
    await tab.form.button("Decline").click();
    assert.match((await asked).text, /"status":"declined"/);
    assert.doesNotMatch(JSON.stringify((await host.model.turn()).body), /hunter2/);
  });
}
