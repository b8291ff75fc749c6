// Writes a picture of every example into web/screenshots, to be looked at:
// light and dark, wide and at 320 px; open, with problems, and closed.

import { test } from "node:test";

import { example, exampleNames } from "./support/cli.ts";
import { fillIn } from "./support/fill.ts";
import { engines, show } from "./support/host.ts";
import { newInbox } from "./support/inbox.ts";

const views = { light: ["light", 680], dark: ["dark", 680], "narrow-light": ["light", 320], "narrow-dark": ["dark", 320] };
const only = new RegExp(process.env.ONLY ?? "");

async function captureViews(page, name, shoot) {
  for (const [view, [colorScheme, width]] of Object.entries(views)) {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 900 });
    await shoot(`screenshots/${name}.${view}.png`);
  }
}

for (const name of exampleNames.filter((name) => only.test(name))) {
  for (const engine of engines) {
    test(`${name} (${engine})`, async (t) => {
      const form = await show(t, example(name), engine, { sandbox: false });
      const capture = (state) => captureViews(form.page, `${name}.${engine}.${state}`, (path) => form.element.screenshot({ path }));
      await capture("open");
      await fillIn(form, () => capture("problems"));
      await capture("answered");
    });
  }
}

if (only.test("inbox")) {
  test("inbox", async (t) => {
    const inbox = newInbox(t);
    const tab = await inbox.tab();
    const capture = (state) => captureViews(tab.page, `inbox.${state}`, (path) => tab.page.screenshot({ path, fullPage: true }));
    await inbox.ask(example("decision"), "--agent", "planner").url();
    await tab.form.radio("Redis").check();
    await tab.form.submit();
    await inbox.ask(example("decision"), "--agent", "planner", "--id", "queue").url();
    await inbox.approve(..."--agent deploy-bot --tool Bash --subject staging --chat 7f3a --remember always --detail".split(" "), "./deploy staging \\\n  --force").url();
    await inbox.ask(example("pushback")).url();
    await tab.form.element.getByText("Add a note").click();
    await tab.form.textbox("Note").fill("Whatever we already run");
    await capture("question");
    await inbox.run("inbox", "cancel", "queue").done;
    await tab.says("Always allow");
    await capture("approval");
  });
}
