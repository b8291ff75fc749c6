// Commenting on a document, by mouse, touch and keyboard.

import assert from "node:assert/strict";
import { test } from "node:test";

import { diff, plan, reviewOf } from "./support/documents.ts";
import { assertAccessible } from "./support/axe.ts";
import { fragment, inject, onBothEngines, openShell, show, widget } from "./support/host.ts";

const short = reviewOf("# One\n\nTwo\nlines\n\n- Three\n- Four\n\n```\nfive\n```");
const part = (form, text) => form.element.locator("p,h3,div").filter({ hasText: new RegExp(`^${text}$`) }).last();
const commentsOf = async (form) =>
  (await form.responses()).r.comments.map(({ line, end_line = line, text }) => [line, end_line, text]);

onBothEngines("by keyboard, a key on a line is text, and only Submit sends", short, async (form) => {
  await form.group("What is to be reviewed").focus();
  await form.keys("ArrowDown", "ArrowDown", "Shift+ArrowDown");
  await form.page.keyboard.type("1 more y\nline");
  await form.keys("Escape", "ArrowDown", "ArrowDown", "Enter");
  await form.page.keyboard.type("last");
  await form.keys("Control+Enter", "Escape");
  assert.ok(await form.hasFocus(form.radio("Request changes")));
  assert.equal(await form.radio("").and(form.element.locator(":checked")).count(), 0);
  await form.submit();
  assert.deepEqual(await form.problems().then((all) => all.filter(Boolean)), ["Approve, or request changes."]);
  await form.keys("2", "Enter");
  assert.deepEqual(await commentsOf(form), [[3, 6, "1 more y\nline"], [10, 10, "last"]]);
  assert.match(await form.text(), /Request changes[^]*Comment on lines 3 to 6\s+Two lines\s+1 more y\nline/);
});

onBothEngines("by mouse, a comment is widened, edited, removed and brought back", short, async (form) => {
  await part(form, "One").click();
  await part(form, "Three").click(); // The empty box goes.
  assert.equal(await form.textbox("Comment on").count(), 1);
  await form.page.keyboard.type("first");
  await part(form, "five").click({ modifiers: ["Shift"] });
  await form.button("Fewer lines").click();
  await part(form, "One").click();
  await form.page.keyboard.type("gone");
  await form.button("Remove").first().click();
  await form.button("Remove").click();
  await form.button("Undo").last().click();
  await form.page.keyboard.type(" and more");
  await form.radio("Approve").check();
  await form.submit();
  assert.deepEqual(await commentsOf(form), [[6, 7, "first and more"]]);
});

test("a drag chooses lines and leaves their text selected", async (t) => {
  const form = await show(t, short, "none");
  await part(form, "Three").dragTo(part(form, "Four"), { sourcePosition: { x: 7, y: 8 } });
  assert.match(await form.frame.evaluate(() => getSelection().toString()), /Three\s+Four/);
  await form.button("Comment on lines 6 to 7").click();
  assert.ok(await form.hasFocus(form.textbox("Comment on lines 6 to 7")));
});

onBothEngines("a request for changes needs words", short, async (form) => {
  await form.radio("Request changes").check();
  await form.submit();
  assert.deepEqual((await form.problems()).filter(Boolean), ["Say what should change, in a comment or a note."]);
  await form.textbox("Note").fill("Too slow");
  await form.submit();
  const { responses, note } = await form.result();
  assert.deepEqual([responses, note], [{ r: { verdict: "request_changes" } }, "Too slow"]);
});

for (const engine of ["none", "wasm"]) {
  test(`Decline sends the comments in the note, on ${engine}`, async (t) => {
    const form = await show(t, short, engine);
    await part(form, "Four").click();
    await form.page.keyboard.type("keep me");
    await form.button("Decline").click();
    const { status, note } = await form.result();
    assert.deepEqual([status, note], ["declined", "Comment on line 7: keep me"]);
    assert.match(await form.text(), /Comment on line 7: keep me/);
    assert.doesNotMatch(await form.text(), /Not sent/);
  });
}

test("comments are in the draft, and in the record of a form that is cancelled, as not sent", async (t) => {
  const { page, frame } = await openShell(t, { sandbox: false });
  const code = fragment(short, "none");
  await inject(frame, code);
  const form = widget(page, frame, short);
  await part(form, "Four").click();
  await page.keyboard.type("keep me");
  await form.button("+ Above").click();
  await page.reload();
  await inject(frame, code);
  assert.equal(await form.textbox("Comment on lines 6 to 7").inputValue(), "keep me");
  await form.element.evaluate((element) => element.cancel());
  assert.match(await form.text(), /Comment on lines 6 to 7 · Not sent.*keep me/s);
  assert.doesNotMatch(await form.text(), /five/);
  await form.button("Show what was reviewed").click();
  assert.match(await form.text(), /five/);
});

const context = { viewport: { width: 390, height: 800 }, hasTouch: true, colorScheme: "dark" };
const phone = { context, sandbox: false, policy: "claude" };
const inLastFile = { line: 4997, end_line: 4998, path: "pkg/file49.go", file_line: 262 };

for (const [name, content, engine, text, want] of [
  ["a plan of 500 lines", plan(500), "none", /^func stage24/, { line: 496, end_line: 499 }],
  ["a diff of 5,000 lines", diff(5000), "wasm", /value49_92 /, inLastFile],
]) {
  test(`${name} is commented on by touch, on a dark phone`, async (t) => {
    const form = await show(t, reviewOf(content), engine, phone);
    await form.element.getByText(text).tap({ position: { x: 60, y: 8 } });
    await form.page.keyboard.type("Why?");
    await form.element.getByText("+ Below").tap();
    const box = await form.textbox("Comment on").boundingBox();
    assert.ok(box.x >= 0 && box.x + box.width <= 390, "the comment is in view");
    assert.ok(await form.frame.evaluate(() => document.documentElement.scrollWidth <= 390));
    await assertAccessible(form.element);
    await form.element.getByText("Go to verdict").tap();
    await form.keys("Space", "Enter");
    const [comment] = (await form.responses()).r.comments;
    assert.deepEqual(comment, { ...want, text: "Why?", quote: comment.quote });
  });
}

const twoFiles = reviewOf(`--- a/a.go\n+++ b/a.go\n@@ -40,3 +7,2 @@\n kept\n-gone\n-gone too\n+come
--- a/b.go\n+++ b/b.go\n@@ -1 +1 @@\n-old\n+new\n`);
const line = (form, text) => form.element.getByText(text, { exact: true });
const titles = (form) => form.element.locator("label:has(textarea) small").allTextContents();

test("a range starts at the comment in hand, keeps to its file, and is named by one side's numbers", async (t) => {
  const form = await show(t, twoFiles, "none");
  await line(form, "-gone").click();
  await form.page.keyboard.type("first");
  await form.button("+ Below").click();
  assert.deepEqual(await titles(form), ["Comment on lines 41 to 42 of a.go (removed)"]);
  await form.button("+ Below").click();
  await form.button("+ Below").click();
  assert.deepEqual(await titles(form), ["Comment on line 8 of a.go"]);

  await line(form, "-old").click();
  await form.page.keyboard.type("second");
  await form.textbox("a.go").click();
  await line(form, "kept").click({ modifiers: ["Shift"] });
  await form.textbox("b.go").click();
  await line(form, "kept").click({ modifiers: ["Shift"] });
  await form.radio("Approve").check();
  await form.submit();
  assert.deepEqual(await commentsOf(form), [[4, 7, "first"], [10, 11, "second"]]);
});

test("a comment on a table's row opens below that row", async (t) => {
  const form = await show(t, reviewOf("| A | B |\n|---|---|\n| one | 1 |\n| two | 2 |\n| three | 3 |"), "none");
  await line(form, "one").click();
  const tops = [line(form, "one"), form.textbox("line 3"), line(form, "two")].map((each) => each.boundingBox());
  const [row, box, next] = await Promise.all(tops);
  assert.ok(row.y < box.y && box.y < next.y && box.width > 400);
  await form.keys("Escape");
  assert.equal(await form.element.locator("tr").count(), 4);
});
