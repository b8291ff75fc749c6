// A picture and a secret, in each real host: the model gets the picture, and never the secret.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { formOf } from "../support/cli.ts";
import { added, choose, picture } from "../support/giving.ts";
import { installed } from "./hosts.ts";

const form = formOf({ id: "shot", type: "file" }, { id: "token", type: "secret" });
const secret = "npm_Zq7hunter2";

for (const name of ["claude", "codex", "opencode"]) {
  test(`a picture and a secret in ${name}`, async (t) => {
    const host = await installed(t, name);
    assert.equal(host.run("askform", "setup", name).status, 0);
    const terminal = await host.start();
    await terminal.send("Ask me.");
    await host.model.turn();
    const tab = await host.inbox.tab();
    const called = host.model.call("elicitation_ask", { form });
    await tab.form.until("wasm");
    await tab.page.waitForTimeout(600); // A form that has just opened ignores clicks.
    await choose(tab.form, "Question shot", picture);
    await added(tab.form, picture.name);
    await tab.form.element.getByLabel("Question token").fill(secret);
    await tab.form.submit();

    const { responses } = JSON.parse(/\{"success".*\}/.exec((await called).text)[0]);
    assert.deepEqual([readFileSync(responses.shot[0].path), readFileSync(responses.token.path, "utf8")], [picture.buffer, secret]);
    const sent = JSON.stringify((await host.model.turn()).body);
    assert.match(sent, /iVBORw0KGgo/);
    assert.ok(!(sent + terminal.history()).includes(secret));
  });
}
