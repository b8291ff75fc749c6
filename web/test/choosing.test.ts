// Picking, by pointer and by keyboard, and what each construct shows.

import assert from "node:assert/strict";

import { example, formOf } from "./support/cli.ts";
import { onBothEngines } from "./support/host.ts";

onBothEngines("everything is answered by keyboard alone", example("everything"), async (form) => {
  const type = (text) => form.page.keyboard.type(text);
  const answers = example("everything.answers");
  await form.keys("Tab");
  await type(answers.owner);
  await form.keys("Tab");
  await type(answers.context);
  await form.keys("Tab", "1", "7"); // These options go by their labels.
  await form.keys("Tab", "Space", "ArrowDown", "Enter"); // Support and Finance
  await form.keys("Tab", "1");
  await form.keys("Tab", "5");
  await form.keys("Tab");
  await type("9 Feb 2027");
  await form.keys("Tab", "Tab", "y"); // The first Tab is to the date's picker button.
  await form.keys("Tab", "Space", "Tab", "y", "Tab", "Enter");
  await form.keys("Tab", "Tab", "2", "Tab", "3"); // The findings; the first is as suggested.
  await form.keys("Tab", "2");
  await form.keys("Tab", "Tab", "Tab", "ArrowDown"); // The second goal becomes the third.
  await form.keys("Tab", "Tab", "Tab", "Tab", "Tab", "Tab", "2");
  await type(answers.assumed.backups.edit);
  await form.keys("Tab", "3", "Enter");
  assert.deepEqual(await form.responses(), answers);
}, { sandbox: false });

onBothEngines("a recommendation is first and badged, but not picked", example("decision"), async (form) => {
  assert.match(await form.element.locator("label").first().textContent(), /A Postgres table Recommended.*No new infrastructure/);
  assert.equal(await form.element.locator(":checked").count(), 0);
  await form.submit();
  assert.deepEqual([await form.problems(), await form.sent()], [["Choose an option."], []]);
  await form.keys("y");
  assert.deepEqual(await form.sent(), [], "picking never sends");
  await form.keys("Enter");
  assert.deepEqual(await form.responses(), { queue: "A Postgres table" });
});

onBothEngines("y and shortcuts pick nothing on a confirm", example("confirm"), async (form) => {
  await form.radio("Delete them").focus();
  await form.keys("y", "Alt+1", "7", "0", '"');
  assert.equal(await form.element.locator(":checked").count(), 0);
  assert.match(await form.text(), /If approved:\s+4,120 files are erased irreversible\s+No backup/);
});

onBothEngines("Tab and Shift-Tab move between questions", formOf(
  { id: "a", type: "multi_select", options: ["a1", "a2", "a3"], allow_other: true },
  { id: "b", type: "single_select", options: ["b1", "b2"], allow_other: true },
  { id: "c", type: "text_input" },
), async (form) => {
  await form.checkbox("a2").click();
  await form.keys("Tab");
  assert.ok(await form.hasFocus(form.radio("b1")));
  await form.keys("ArrowUp", "ArrowUp"); // Arrows pass over Other.
  assert.ok(await form.radio("b2").isChecked());
  await form.keys("Tab");
  assert.ok(await form.hasFocus(form.textbox("Question c")));
  await form.keys("Shift+Tab", "Shift+Tab");
  assert.ok(await form.hasFocus(form.checkbox("a2")));
  await form.keys("ArrowUp", "Shift+Tab");
  assert.equal(await form.element.locator(":focus").count(), 0);
});

onBothEngines("Other needs words, and picking it moves to its field", example("deliberation"), async (form) => {
  assert.match(await form.text(), /REST Synthesis pick Docs Support/);
  await form.element.getByText("Other").click();
  assert.ok(await form.hasFocus(form.textbox("Other")));
  await form.keys("Space", "Enter");
  assert.deepEqual(await form.problems(), ["Write your own words, or choose another option."]);
  await form.radio("REST").check();
  await form.keys("4");
  await form.textbox("Other").selectText();
  await form.page.keyboard.type("SOAP\n");
  assert.deepEqual(await form.responses(), { style: { other: "SOAP" } });
});

onBothEngines("a long list has a filter, and numbers of two digits", example("regions"), async (form) => {
  const filter = form.element.getByRole("searchbox");
  await form.checkbox("Dublin").check();
  await form.keys("1", "2");
  await filter.fill("sao");
  assert.deepEqual(await form.element.locator("label:visible").allTextContents(), ["[x] Dublin", "[ ] São Paulo", "[x] Singapore", "[ ] Other"]);
  await form.keys("Enter");
  assert.deepEqual(await form.sent(), []);
  await form.keys("Space", "4"); // Focus is on the match; Frankfurt is out of sight.
  await form.submit();
  assert.deepEqual(await form.responses(), { regions: ["Dublin", "São Paulo", "Singapore"] });
});

onBothEngines("twelve options have no filter", formOf({ id: "n", type: "single_select", options: [..."abcdefghijkl"] }), async (form) => {
  assert.equal(await form.element.getByRole("searchbox").count(), 0);
  await form.radio("a").focus();
  await form.keys("1", "1", "Enter");
  assert.deepEqual(await form.responses(), { n: "k" });
});

onBothEngines("a listed order is no answer until it is moved or kept", example("ranking"), async (form) => {
  await form.submit();
  assert.deepEqual([await form.problems(), await form.sent()], [["Move an option, or tick “Use this order”."], []]);
  assert.ok(await form.hasFocus(form.checkbox("Use this order")));

  await form.button(/up: Dark theme/).click();
  await form.keys("Enter", "Enter", "Enter");
  assert.ok(await form.hasFocus(form.button("Move up: Dark theme, place 1")));
  await form.button(/down: Audit log/).press("2");
  assert.ok(await form.hasFocus(form.button("Move down: Audit log, place 2")));
  await form.submit();
  assert.deepEqual(await form.responses(), { order: ["Dark theme", "Audit log"] });
});

onBothEngines("each row needs a ruling, and an edit its wording", example("assumptions"), async (form) => {
  assert.ok(await form.radio("Accept Suggested").isChecked());
  await form.submit();
  assert.ok(await form.hasFocus(form.group("Amounts").getByRole("radio", { name: "Accept" })));
  await form.keys("3", "Tab", "2", "Enter");
  assert.deepEqual(await form.problems(), ["Write your own words, or choose another option."]);
  await form.page.keyboard.type("Row 2 is\n");
  assert.deepEqual(await form.responses(), { assumed: { zone: "accept", money: "reject", header: { edit: "Row 2 is" } } });
});

onBothEngines("an optional triage sends only the rows ruled on", formOf({ ...example("triage").fields[0], required: false }), async (form) => {
  await form.group("TLS").getByRole("radio", { name: "Backlog" }).check();
  await form.submit();
  assert.deepEqual(await form.responses(), { findings: { yaml: "Fix now", tls: "Backlog" } });
});

onBothEngines("the sides of a pushback stand together, and only their buttons send", example("pushback"), async (form) => {
  const [suggested, yours] = await Promise.all(["I'd suggest instead", "Your approach"].map((tag) => form.element.getByText(tag).boundingBox()));
  assert.equal(suggested.y, yours.y);
  assert.equal(await form.button("Submit").count(), 0);
  await form.element.getByText("Rename it in one").click();
  await form.keys("y");
  assert.deepEqual(await form.sent(), []);
  await form.keys("Enter");
  assert.deepEqual(await form.responses(), { approach: "Add, backfill, then drop the old column" });
});

const dissent = { id: "way", type: "pushback", options: ["third", "mine", "yours"], recommended: "mine", user_position: "yours" };

onBothEngines("a lone pushback's third way is picked and submitted", formOf(dissent), async (form) => {
  await form.radio("third").check();
  await form.submit();
  assert.deepEqual(await form.responses(), { way: "third" });
});

onBothEngines("beside other questions a pushback has no buttons", formOf(dissent, { id: "b", type: "boolean" }), async (form) => {
  assert.deepEqual(await form.element.getByRole("button").allTextContents(), ["Submit", "Decline"]);
});

onBothEngines("a board counts its buckets", example("progress"), async (form) => {
  assert.match(await form.text(), /3 of 7 done[^]*Done · 3[^]*In flight · 2[^]*Blocked · 2[^]*Upload to the finance bucket Suggested next/);
  assert.equal(await form.element.getByRole("radio").count(), 2);
});

onBothEngines("a display-only report takes a note, and stays in the record", example("status"), async (form) => {
  await form.element.getByText("Add a note").click();
  await form.textbox("Note").fill("Thanks");
  await form.submit();
  assert.deepEqual(await form.result(), { success: true, status: "answered", responses: {}, defaulted: [], note: "Thanks" });
  assert.match(await form.text(), /Backfill old rows[^]*finish by tomorrow[^]*Thanks/);
});

onBothEngines("line breaks and code show, and previews start collapsed", formOf(
  { id: "a", type: "decision", text: "Run `ls -l`?\nOr ``a ` b``, or one ` alone", options: [{ label: "x", preview: "\n  `a`\n\tb" }] },
), async (form) => {
  assert.deepEqual(await form.element.locator("code").allTextContents(), ["ls -l", "a ` b"]);
  assert.equal(await form.element.locator("legend").innerText(), "Run ls -l?\nOr a ` b, or one ` alone");
  assert.ok(!(await form.element.locator("pre").isVisible()));
  await form.element.getByText("Preview").click();
  assert.equal(await form.element.locator("pre").innerText(), "\n  `a`\n\tb");
  assert.equal(await form.element.locator(":checked").count(), 0, "opening a preview picks nothing");
});

const withOther = formOf({ id: "a", type: "single_select", options: ["x"], allow_other: true, required: false });

onBothEngines("Clear takes Other's text too", withOther, async (form) => {
  await form.textbox("Other").fill("mine");
  await form.button("Clear").click();
  assert.deepEqual([await form.textbox("Other").inputValue(), await form.element.locator(":checked").count()], ["", 0]);
});

onBothEngines("a sentence in Other can be read back whole", withOther, async (form) => {
  await form.textbox("Other").fill("Keep the old queue until the end of the quarter, and then move the nightly jobs first.");
  assert.ok(await form.textbox("Other").evaluate((box) => box.scrollHeight <= box.clientHeight && box.scrollWidth <= box.clientWidth && box.clientWidth > 180));
}, { context: { viewport: { width: 320, height: 700 } } });

onBothEngines("a wide preview scrolls, by keyboard too, and keeps its lines", formOf(
  { id: "a", type: "decision", options: [{ label: "x", preview: `| a |${" wide |".repeat(30)}\n| b |` }] },
), async (form) => {
  await form.element.getByText("Preview").click();
  await form.keys("Tab", "ArrowRight");
  const preview = await form.element.locator("pre").elementHandle();
  await form.frame.waitForFunction((preview) => preview.scrollLeft > 0, preview);
  assert.ok((await preview.boundingBox()).height < 80);
}, { context: { viewport: { width: 320, height: 700 } } });
