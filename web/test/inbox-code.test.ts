// What the inbox adds to code: syntax colour, diagrams, and the lines that a diff leaves out.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { assertAccessible } from "./support/axe.ts";
import { serve } from "./support/browser.ts";
import { binary, formOf, scratch } from "./support/cli.ts";
import { diff, reviewOf } from "./support/documents.ts";
import { newInbox, post, until } from "./support/inbox.ts";

const fence = (language, ...lines) => ["```" + language, ...lines, "```"].join("\n");

/** Opens a form, and notes the path of each request that the page or a worker of its makes. */
async function open(t, form) {
  const inbox = newInbox(t);
  const asking = inbox.ask(form);
  const fetched = [];
  const before = (page) => page.context().on("request", (request) => fetched.push(new URL(request.url()).pathname));
  const { page } = await inbox.tab({ url: await asking.url(), before });
  await page.locator("ask-form[data-engine=wasm]").waitFor();
  return { page, asking, fetched, libraries: () => fetched.filter((path) => path.endsWith(".js")) };
}

/** The words of a line that have a tone. */
const toned = async (line, tone) => (await line.locator(`.af-tone-${tone}`).allTextContents()).join("");

test("a form with no code loads no library", async (t) => {
  const { libraries } = await open(t, formOf({ id: "a", type: "boolean", content: "Some `words`." }));
  assert.deepEqual(libraries(), []);
});

test("each side of a hunk is coloured as a whole, near the screen only, and no text changes", async (t) => {
  const lines = [
    "-/* was a comment",
    "+const limit: number = 10;",
    '-func("<b>&amp;", 1) */',
    '+function say(a = "<b>&amp; שלום 😀") {} // hid\u202eden',
    " return limit;",
    "-let greeting = call(first, second, third, 1, 'old'); // one",
    "+const greeting = call(first, second, third, 2, 'new'); // two",
  ];
  const first = ["--- a/a.ts", "+++ b/a.ts", "@@ -1,4 +1,4 @@", ...lines].join("\n");
  const { page, libraries } = await open(t, reviewOf(`${first}\n${diff(300)}`));
  const drawn = page.locator(".af-listing").first().locator(".af-lines > div:not(.af-aside,.af-comment)");
  await drawn.last().locator(".af-tone-k").first().waitFor();
  assert.deepEqual(await drawn.allTextContents(), lines.map((line) => line.replace("\u202e", "‹U+202E›")));
  assert.equal(await toned(drawn.nth(1), "k"), "const");
  assert.equal(await toned(drawn.nth(2), "c"), 'func("<b>&amp;", 1) */');
  assert.equal(await toned(drawn.nth(3), "s"), '"<b>&amp; שלום 😀"');
  assert.equal(await toned(drawn.nth(3), "c"), "// hidden");
  assert.equal(await toned(drawn.nth(4), "k"), "return");
  assert.match((await drawn.last().locator("mark").allTextContents()).join(), /new/);

  const last = page.locator(".af-lines > .af-added").last();
  assert.equal(await last.locator("[class^=af-tone]").count(), 0);
  await last.scrollIntoViewIfNeeded();
  await last.locator(".af-tone-s").first().waitFor();
  assert.deepEqual(libraries(), ["/colour.js"]);

  await drawn.last().scrollIntoViewIfNeeded();
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    await assertAccessible(page.locator(".af-listing").first(), colorScheme);
  }
});

test("a selection that is made before the colour arrives stays as it is", async (t) => {
  const inbox = newInbox(t);
  let release;
  const held = new Promise((resolve) => (release = resolve));
  const before = (page) => page.context().route("**/colour.js?*", (route) => held.then(() => route.continue()));
  const asking = inbox.ask(reviewOf(fence("go", "return first", "return second", "return third")));
  const { page } = await inbox.tab({ url: await asking.url(), before });
  const lines = page.locator(".af-lines > div");
  await lines.first().evaluate((line) => {
    getSelection().setBaseAndExtent(line.firstChild, 2, line.nextElementSibling.firstChild, 4);
  });
  release();
  await lines.last().locator(".af-tone-k").waitFor();
  assert.equal(await page.evaluate("getSelection().toString()"), "turn first\nretu");
  await page.evaluate("getSelection().removeAllRanges()");
  await lines.first().locator(".af-tone-k").waitFor();
});

test("a mermaid fence is a diagram that takes comments, or says why it is code", async (t) => {
  const plan = [
    "# Plan",
    fence("mermaid", "flowchart LR", "  Queue --> Worker"),
    fence("mermaid", "flowchart LR", "  A --> B", "  B --> [[["),
    fence("mermaid", "sankey-beta", "a,b,1"),
  ];
  const { page, asking, libraries } = await open(t, reviewOf(plan.join("\n\n")));
  await page.getByText("Shown as code, because askform does not draw this kind of diagram.").waitFor();
  await page.getByText("Shown as code, because line 3 of this diagram cannot be read.").waitFor();
  const image = page.getByRole("img", { name: "A diagram" });
  assert.match(decodeURIComponent(await image.getAttribute("src")), /^data:image\/svg\+xml,<svg.*Queue.*Worker/s);
  assert.deepEqual(libraries(), ["/diagram.js"]);
  await assertAccessible(page.locator("ask-form"));

  const source = page.locator("[data-af-line='5']");
  assert.equal(await source.isVisible(), false);
  await page.locator(".af-diagram").click();
  await page.keyboard.type("Add a retry");
  await page.keyboard.press("Escape");
  await source.waitFor();
  await page.getByRole("button", { name: "Comment on the diagram" }).click();
  await page.keyboard.type("!");
  await page.getByRole("radio", { name: "Request changes" }).check();
  await page.getByRole("button", { name: "Submit" }).click();
  assert.deepEqual((await asking.done).result.responses.r.comments, [
    { line: 4, end_line: 5, text: "Add a retry!", quote: "flowchart LR\n  Queue --> Worker" },
  ]);
});

test("a diagram's text causes no script, no navigation and no fetch", async (t) => {
  const reached = [];
  const origin = await serve((request, response) => response.end(`${reached.push(request.url)}`));
  const diagrams = [`${origin}/leak`, "/leak"].flatMap((url) => {
    const themeCSS = `@import url(${url}); .node rect { fill: url(${url}) }`;
    const settings = JSON.stringify({ securityLevel: "loose", htmlLabels: true, themeCSS });
    const label = `<img src='${url}' onerror='top.ran=1'><script>top.ran=1</script>`;
    return [
      [`%%{init: ${settings}}%%`, "flowchart LR", `A["${label}"] --> B`, `click A "${url}"`, "click B call close()"],
      ["flowchart LR", `A@{ img: "${url}", w: 60, h: 60 }`, 'click A "javascript:top.ran=1"'],
    ];
  });
  const plan = diagrams.map((lines) => fence("mermaid", ...lines)).join("\n\n");
  const { page, fetched } = await open(t, reviewOf(plan));
  const address = page.url();
  for (const listing of await page.locator(".af-listing").all()) {
    await listing.scrollIntoViewIfNeeded();
    await listing.locator(".af-diagram").click();
    assert.ok(await listing.locator("[data-af-line]").last().isVisible(), "what is not drawn shows in the source");
  }
  // Nor could a library that the text had taken over.
  const outcomes = await page.workers()[0].evaluate(
    (urls) => Promise.all(urls.map((url) => fetch(url, { mode: "no-cors" }).then(() => "fetched", () => "refused"))),
    [`${origin}/leak`, "/leak"],
  );
  assert.deepEqual(outcomes, ["refused", "refused"]);
  assert.deepEqual([reached, fetched.filter((path) => path == "/leak")], [[], []]);
  assert.deepEqual([await page.evaluate("window.ran"), page.url()], [undefined, address]);
  assert.equal(page.context().pages().length, 1);
});

test("more context is every line that was asked for, of a file in the diff", async (t) => {
  const folder = mkdtempSync(join(scratch, "repository-"));
  const git = (...args) => execFileSync("git", ["-C", folder, "-c", "user.name=a", "-c", "user.email=a@b", ...args]);
  const lines = Array.from({ length: 2500 }, (_, i) => `const line${i + 1} = 0`);
  writeFileSync(join(folder, "a.go"), `${lines.join("\n")}\n`);
  writeFileSync(join(folder, "other.go"), "package other\n");
  git("init", "-q");
  git("add", ".");
  git("commit", "-qm", "First");
  writeFileSync(join(folder, "a.go"), `// New\n${lines.join("\n")}\n`);

  const inbox = newInbox(t);
  const command = ["-c", 'cd "$1" && exec "$2" review --no-open --id k', "sh", folder, binary];
  const url = await inbox.start("/bin/sh", command, { PATH: process.env.PATH }).url();
  const [question] = (await (await post(url, "view", { id: "k" })).json()).context;
  const context = (path, from, to) => post(url, "context", { id: "k", question, path, from, to });
  assert.deepEqual(await (await context("a.go", 5, 9000)).json(), { lines: lines.slice(3), total: 2501 });
  assert.deepEqual(await (await context("other.go", 1, 1)).json(), { error: "git has no more of this file" });

  const { page } = await inbox.tab({ url });
  await page.locator(".af-gap button").first().click();
  await until("they are coloured", async () => (await toned(page.locator(".af-context").first(), "k")) == "const");
});
