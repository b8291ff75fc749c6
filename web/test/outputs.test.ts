// The page, and text that must come through every output exactly.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import { newPage, serve } from "./support/browser.ts";
import { askform, example, file, formOf, preview, scratch } from "./support/cli.ts";
import { show, widget } from "./support/host.ts";

async function visit(t, url, form, options = {}) {
  const page = await newPage(t, options);
  await page.addInitScript(() => {
    window.sent = [];
    document.addEventListener("askform:response", (event) => window.sent.push(event.detail));
  });
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(url);
  return { ...widget(page, page, form, page.locator("ask-form").first()), requests };
}

const pageURL = (form) => pathToFileURL(file(askform("render", file(form), "--to", "page"), "html")).href;

test("the page works from a file with no network, and takes focus", async (t) => {
  const url = pageURL(example("decision"));
  const form = await visit(t, url, example("decision"), { offline: true });
  await form.until("wasm");
  await form.keys("3", "Enter");
  assert.deepEqual(await form.responses(), { queue: "Amazon SQS" });
  assert.deepEqual(form.requests, [url]);

  await form.page.reload();
  assert.equal(await form.state(), "answered");
});

test("an Enter that strays onto a page of a lone pushback or confirm answers nothing", async (t) => {
  for (const name of ["pushback", "confirm"]) {
    const form = await visit(t, pageURL(example(name)), example(name));
    await form.keys("Enter", "Enter");
    assert.deepEqual(await form.sent(), []);
    await form.keys("2", "Enter");
    assert.deepEqual(Object.values(await form.responses()), [name == "confirm" ? "Keep them" : "Rename it in one migration"]);
  }
});

const awkward = [
  '27" <b>&', "C:\\tmp", "</script>", "</template>", "true", "false", "👩‍👩‍👧", "it's &amp; 100% =\t>",
  "<!--<script>", " padded  out ", "on", "value", ".af-card data-af-own INSTANCE_ID $& %41", "<img src=x onerror=alert(1)>",
  "\x1b]0;title\x07\x7f", "\x9b2J\x80\x9f",
];
const awkwardForm = {
  title: awkward.join(" "),
  agent: awkward[0],
  fields: [
    { id: " <all> 'of' \"them\" ", type: "multi_select", text: "All", options: awkward, default: awkward, rationale: awkward.join("\n") },
    ...awkward.map((text) => ({ id: text, type: "text_input", text: `Text ${text}`, default: text })),
    { id: "__proto__", type: "textarea", text: "Lines", default: "\n  first\n\n</textarea>\n" },
    { id: "lines", type: "text_input", text: "One line", default: "two\nlines" },
    { id: "7", type: "single_select", text: "Code", options: ["a", "run `ls`", "two\r\nlines", "nul\0"], default: "run `ls`" },
    { id: "nul\0", type: "single_select", text: "Controls", options: ["two\r\nlines", "nul\0"], default: "nul\0" },
    { id: "rows", type: "triage", text: "Rows", triage_items: awkward.map((label) => ({ label })), dispositions: awkward.slice(0, 5),
      default: Object.fromEntries(awkward.map((label, i) => [label, awkward[i % 5]])) },
    { id: "order", type: "ranking", text: "Order", options: awkward, suggested: awkward.toReversed() },
  ],
};

// Without a C1 control, the card is written as markup and not by the script.
const inMarkup = JSON.parse(JSON.stringify(awkwardForm).replace(/[\x80-\x9f]/g, "c"));

const outputs = {
  inline: (t) => show(t, awkwardForm, "none"),
  "inline, in markup": (t) => show(t, inMarkup, "none"),
  linked: (t) => show(t, awkwardForm, "wasm"),
  page: (t) => visit(t, pageURL(awkwardForm), awkwardForm),
  preview: async (t) => visit(t, await preview(t, file(awkwardForm)), awkwardForm),
  gallery: async (t) => visit(t, `${await preview(t, file(awkwardForm))}gallery.html`, awkwardForm),
  site(t) {
    askform("site", join(scratch, "awkward"), file(awkwardForm));
    return visit(t, pathToFileURL(join(scratch, "awkward/index.html")).href, awkwardForm);
  },
};

for (const [name, open] of Object.entries(outputs)) {
  test(`awkward text is shown and returned exactly: ${name}`, async (t) => {
    const form = await open(t);
    await form.until(name.startsWith("inline") ? "none" : "wasm");
    const { title, fields } = name.endsWith("markup") ? inMarkup : awkwardForm;
    const labels = await form.group("All").first().locator("label").allTextContents();
    assert.deepEqual(labels, fields[0].options.map((text) => `[x] ${text}`));
    assert.equal(await form.element.getByRole("heading").textContent(), title);
    assert.equal(await form.element.locator("b,img").count(), 0);

    await form.submit();
    const result = await form.result();
    assert.deepEqual(Object.entries(result.responses ?? result).sort(), fields.map((f) => [f.id, f.default ?? f.suggested]).sort());
    assert.deepEqual(result.defaulted, []);
  });
}

test("a page in a frame takes no focus", async (t) => {
  const html = askform("render", file(formOf({ id: "name", type: "text_input" })), "--to", "page");
  const origin = await serve((request, response) =>
    response.writeHead(200, { "Content-Type": "text/html" }).end(request.url == "/" ? '<iframe src="/form"></iframe>' : html),
  );
  const page = await newPage(t);
  await page.goto(origin);
  await page.frameLocator("iframe").locator("[data-engine=wasm]").waitFor();
  assert.equal(await page.evaluate(() => document.activeElement.localName), "body");
});
