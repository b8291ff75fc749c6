// Each output, put into a page that has another charset or none. The playground's embed code is in playground.test.ts.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { newPage, serve } from "./support/browser.ts";
import { askform, file, formOf, scratch } from "./support/cli.ts";
import { assets, fragment, widget } from "./support/host.ts";

const cities = ["Zürich", "Москва", "東京", "😀 ¥\\~"];
const formWith = (options) => ({
  ...formOf(
    { id: "städte", type: "multi_select", text: "Wohin?", options, default: options },
    { id: "größe", type: "number", text: "Wie groß?" },
    { id: "tag", type: "date", text: "Wann?" },
  ),
  title: "Grüße",
  lang: "de",
});

/** The gallery has each form as web.Element writes it. */
function element(form) {
  const folder = join(scratch, "charset");
  askform("site", folder, file(form));
  const [markup] = /<ask-form.*?<\/ask-form>/s.exec(readFileSync(join(folder, "gallery.html"), "utf8"));
  return `${markup}<script src="${assets}/askform.js"></script>`;
}

const outputs = {
  inline: [(form) => fragment(form, "none"), "none"],
  linked: [(form) => fragment(form, "wasm"), "wasm"],
  element: [element, "wasm"],
  page: [(form) => askform("render", file(form), "--to", "page"), "wasm"],
};

let served;
const origin = await serve((_, response) => response.writeHead(200, { "Content-Type": served.type }).end(served.bytes));

async function open(t, code, charset, definition) {
  const listener = `sent = []; addEventListener("askform:response", (e) => sent.push(e.detail))`;
  const bytes = Buffer.from(
    `<!doctype html><script>${listener}</script>${code}`,
    charset == "utf-16le" ? charset : "utf8",
  );
  served = { type: `text/html${charset && `; charset=${charset}`}`, bytes };
  const page = await newPage(t);
  await page.goto(origin);
  return widget(page, page, definition);
}

test("an answer to a linked fragment that the wrong charset has garbled is refused", async (t) => {
  const definition = formOf({ id: "go", type: "boolean", text: "Nach Zürich?" });
  const form = await open(t, fragment(definition, "wasm"), "windows-1252", definition);
  await form.group("Nach ZÃ¼rich?").getByRole("radio", { name: "Yes" }).check();
  await form.submit();
  assert.equal((await form.result()).errors[0].code, "wrong_form");
});

// HTML has no reference for a C1 control, so a form with one is written in another way.
for (const [name, charset, options] of [
  ...["inline", "element", "page"].flatMap((name) => [
    [name, "", cities],
    [name, "windows-1252", [...cities, "a\x9bb"]],
  ]),
  ["linked", "utf-8", [...cities, "a\x9bb"]],
  ["inline", "shift_jis", cities],
  ["linked", "utf-16le", cities],
]) {
  test(`${name}, in a page with ${charset || "no charset"}`, async (t) => {
    const [write, engine] = outputs[name];
    const definition = formWith(options);
    const form = await open(t, write(definition), charset, definition);
    await form.until(engine);
    assert.equal(await form.element.getByRole("heading").textContent(), "Grüße");
    assert.deepEqual(
      await form.group("Wohin?").locator("label").allTextContents(),
      options.map((text) => `[x] ${text}`),
    );
    await form.textbox("Wie groß?").fill("１，２５０");
    await form.textbox("Wann?").fill("15. März 2027");
    await form.button("Senden").click();
    assert.deepEqual(await form.responses(), { städte: options, größe: 1.25, tag: "2027-03-15" });
  });
}
