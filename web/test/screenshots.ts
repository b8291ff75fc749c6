// Writes a picture of every example into web/screenshots, to be looked at:
// light and dark, wide and at 320 px; open, with problems, and closed.

import { test } from "node:test";

import { example, exampleNames } from "./support/cli.ts";
import { fillIn } from "./support/fill.ts";
import { engines, show } from "./support/host.ts";

const views = { light: ["light", 680], dark: ["dark", 680], "narrow-light": ["light", 320], "narrow-dark": ["dark", 320] };
const only = new RegExp(process.env.ONLY ?? "");

for (const name of exampleNames.filter((name) => only.test(name))) {
  for (const engine of engines) {
    test(`${name} (${engine})`, async (t) => {
      const form = await show(t, example(name), engine, { sandbox: false });
      const capture = async (state) => {
        for (const [view, [colorScheme, width]] of Object.entries(views)) {
          await form.page.emulateMedia({ colorScheme });
          await form.page.setViewportSize({ width, height: 900 });
          await form.element.screenshot({ path: `screenshots/${name}.${engine}.${state}.${view}.png` });
        }
      };
      await capture("open");
      await fillIn(form, () => capture("problems"));
      await capture("answered");
    });
  }
}
