// Content shows the same on both engines, and can do nothing but show.

import assert from "node:assert/strict";
import { test } from "node:test";

import { example, formOf } from "./support/cli.ts";
import { generator } from "./support/generate.ts";
import { engines, fragment, inject, onBothEngines, openShell, show } from "./support/host.ts";

const picture = "data:image/svg+xml;base64," + btoa('<svg xmlns="http://www.w3.org/2000/svg" onload="top.ran=1"><image href="http://127.0.0.1:9/s"/><script>top.ran=1</script></svg>');
const pieces = [
  "\n", "\n\n", " ", "# ", "- ", "1. ", "> ", "- [ ] ", "*", "**", "~~", "`", "\n```\n", "\n```diff\n", "\n```\" onclick=ran=1 \n", "|", "\n|-|\n", "[", "]", "](", ")", "![", "]: ", "<", ">", '"', "'",
  "\\", "&", "&lt;", "&#106;avascript:ran=1", "javascript:ran=1", "JaVa\tScRiPt:ran=1", "vbscript:x", "data:text/html,<script>ran=1</script>", picture, "http://127.0.0.1:9/a", "//127.0.0.1:9/b", "mailto:a@b.test",
  "<script>ran=1</script>", "</script>", "</template>", "</ask-form>", "<!--", "<img src=http://127.0.0.1:9/c onerror=ran=1>", "<style>@import'http://127.0.0.1:9/d'</style>", "<svg onload=ran=1>", "<base href=//x>",
  "![a](http://127.0.0.1:9/e)", `![b](${picture})`, "[c](javascript:ran=1)", '[d](http://a.test/"onmouseover="ran=1)', "<http://a.test/>", "\n--- a/<b>\n+++ b/<i onclick=ran=1>\n@@ -1 +1 @@\n+", "\u202e", "\0", "\r", "%", "true", "שלום",
];

/** Every element of a form's content, with what could act. */
const contentOf = (form) => form.element.evaluate((host) =>
  [...host.shadowRoot.querySelectorAll("fieldset > div[tabindex] *")].map((node) => ({
    tag: node.localName, text: [...node.childNodes].map((child) => child.nodeValue ?? "").join(""), href: node.href, src: node.src, open: node.open,
    handlers: node.getAttributeNames().filter((name) => /^on|srcset|action|formaction|ping/.test(name)),
  })));

test("no content yields a script, a handler or a request, and both engines draw the same", async (t) => {
  const tags = new Set("div p h3 h4 h5 h6 blockquote ul ol li table tbody tr th td hr em b s code br a img span small details summary ins del bdi".split(" "));
  const hostile = formOf(...Array.from({ length: 400 }, (_, seed) => ({ id: `q${seed}`, type: "boolean", content: `x${generator(seed + 1).run(pieces, 25)}` })));
  const drawn = [];
  for (const engine of engines) {
    // With no policy, nothing but the markup stands between content and the network.
    const { page, frame } = await openShell(t, { sandbox: false, policy: "none" });
    const requests = [];
    page.on("request", (request) => /askform\.(js|wasm)|^data:/.test(request.url()) || requests.push(request.url()));
    await inject(frame, fragment(hostile, engine));
    const element = frame.locator(`ask-form[data-engine=${engine}]`);
    const nodes = await contentOf({ element });
    await element.evaluate((host) => Promise.allSettled([...host.shadowRoot.querySelectorAll("img")].map((image) => image.decode())));
    for (const { tag, href, src, handlers } of nodes) {
      assert.ok(tags.has(tag) && !handlers.length, `${tag} ${handlers}`);
      assert.match(href ?? "http:", /^(https?|mailto):/i);
      assert.match(src ?? "data:image/", /^data:image\//);
    }
    assert.ok(["a", "img", "details"].every((tag) => nodes.some((node) => node.tag == tag)));
    assert.deepEqual([requests, await frame.evaluate(() => window.ran)], [[], undefined]);
    drawn.push(nodes);
  }
  assert.deepEqual(drawn[0], drawn[1]);
});

onBothEngines("a link shows its target, and opens through the host", formOf({ id: "a", type: "boolean", content: "[docs](https://a.test/x)" }), async (form) => {
  await form.frame.evaluate(() => (window.openLink = (url) => (window.opened = url)));
  await form.element.getByRole("link", { name: "docs" }).click();
  assert.equal(await form.frame.evaluate(() => window.opened), "https://a.test/x");
  assert.match(await form.text(), /docs \(https:\/\/a\.test\/x\)/);
});

test("options are compared side by side where there is room, and a click on a picture picks it", async (t) => {
  const form = await show(t, example("compare"), "wasm");
  const columns = async () => new Set(await form.element.getByRole("img").evaluateAll((images) => images.map((image) => image.getBoundingClientRect().left))).size;
  assert.equal(await columns(), 3);
  await form.element.getByRole("img", { name: "Three cards" }).click({ force: true });
  assert.ok(await form.radio("Cards").isChecked());
  await form.page.setViewportSize({ width: 390, height: 800 });
  await form.frame.waitForFunction(() => innerWidth == 390);
  assert.equal(await columns(), 1);
  assert.doesNotMatch(await form.text(), /cannot be shown/);
});

test("an image that is forbidden or damaged is said to be missing", async (t) => {
  for (const [engine, policy, address] of [["none", "strict", picture], ["wasm", "claude", "data:image/png;base64,AAAA"]]) {
    const form = await show(t, formOf({ id: "a", type: "boolean", content: `![The chart](${address})` }), engine, { policy });
    await form.element.getByText("An image cannot be shown here: The chart").waitFor();
    assert.equal(await form.element.locator("img:visible").count(), 0);
  }
});

test("a diff in a preview has colour, signs and numbers, and code reads in the order in which it runs", async (t) => {
  const form = await show(t, formOf({ id: "a", type: "decision", options: [{ label: "x", preview: "@@ -7 +9 @@\n-old\n+mv אב 1 > גד" }] }), "none");
  await form.element.getByText("Preview").click();
  const looks = (text) => form.element.getByText(text).evaluate((line) => [getComputedStyle(line).backgroundColor, getComputedStyle(line, "::before").content]);
  assert.deepEqual([await looks("-old"), await looks("+mv")], [["rgba(238, 51, 51, 0.2)", '"7"'], ["rgba(34, 170, 34, 0.2)", '"9"']]);
  const [source, target] = await Promise.all(["אב", "גד"].map((word) => form.element.getByText(word, { exact: true }).boundingBox()));
  assert.ok(source.x < target.x);
});

test("a list in an option does not disturb a ranking", async (t) => {
  const form = await show(t, formOf({ id: "a", type: "ranking", options: [{ label: "x", content: "- one\n- two" }, "y"] }), "none");
  await form.button(/Move up: y/).click();
  await form.submit();
  assert.deepEqual(await form.responses(), { a: ["y", "x"] });
});
