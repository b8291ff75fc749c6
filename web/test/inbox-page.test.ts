// The inbox's page through a working day: the queue, the focus, the history and the grants.

import assert from "node:assert/strict";
import { test } from "node:test";

import axe from "axe-core";

import { example, formOf } from "./support/cli.ts";
import { newInbox, post, until } from "./support/inbox.ts";

const [desktop, phone] = [{ width: 1280, height: 720 }, { width: 320, height: 640 }];
const long = formOf(...Array.from({ length: 15 }, (_, i) => ({ id: `q${i}`, type: "textarea", text: `Part ${i}.`, default: "a\n".repeat(4) })));
const bash = (inbox, command, ...flags) => inbox.approve("--tool", "Bash", "--subject", command, "--cwd", "/src/billing", "--remember", "always", ...flags);

/** Whether an element is on the screen, with nothing over it. */
const inView = (locator) =>
  locator.evaluate((node) => {
    const { x, y, width, height } = node.getBoundingClientRect();
    return node.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  });

async function assertAccessible(page) {
  await page.evaluate(axe.source);
  for (const [colorScheme, viewport] of [["dark", phone], ["light", desktop]]) {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize(viewport);
    const { violations } = await page.evaluate(() => window.axe.run());
    assert.deepEqual(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`), []);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), viewport.width);
  }
}

test("deep in a long form, arrivals, an expiry and a cancel are all in view", async (t) => {
  const inbox = newInbox(t);
  const url = await inbox.ask(long, "--id", "k").url();
  const tab = await inbox.tab({ url, viewport: desktop });
  await tab.form.textbox("Part 14.").click();
  await tab.page.keyboard.type("half");
  await bash(inbox, "make deploy", "--timeout", "5m").url();
  await bash(inbox, "rm -rf dist", "--timeout", "2s").done;
  await tab.row(/Expired.*rm -rf dist/).waitFor();
  assert.match(await tab.row("make deploy").innerText(), /Allow Bash\?\s+Expires in 4m[^]*make deploy[^]*billing\s+just now/);
  assert.ok(await inView(tab.row("rm -rf dist")));
  for (const viewport of [phone, desktop]) {
    await tab.page.setViewportSize(viewport);
    assert.ok(await tab.page.evaluate("scrollY > 500"));
    assert.ok(await inView(tab.page.locator('#count:text-is("2")')));
  }

  await inbox.run("inbox", "cancel", "k").done;
  const notice = tab.page.getByText("This request was cancelled. Its agent or a command withdrew it. What you entered here has not been sent.");
  await notice.waitFor();
  await tab.page.keyboard.type(" a/b 1\n");
  assert.ok(await inView(notice));
  assert.match(await tab.record("k").text(), /half/);
  await assertAccessible(tab.page);
});

test("by keyboard alone: a follow-up, a request out of turn, a denial with its reason, and a grant revoked", async (t) => {
  const inbox = newInbox(t);
  const url = await inbox.url();
  const tab = await inbox.tab({ url, viewport: desktop });
  const { page, form } = tab;
  const focused = (selector) => page.locator(`${selector}:focus`).waitFor();
  for (const text of ["first", "follow-up"]) {
    const asker = inbox.ask(formOf({ id: "words", type: "text_input", text }));
    await until("it has the focus", () => form.hasFocus(form.textbox(text)));
    await page.keyboard.type("yes\n");
    assert.equal((await asker.done).code, 0);
  }

  const allowed = bash(inbox, "npm test");
  await focused("#stage article");
  const denied = bash(inbox, "rm -rf dist");
  await tab.waiting(2);
  await form.keys("Escape", "ArrowDown", "Enter");
  await page.locator("#stage article:focus", { hasText: "rm -rf dist" }).waitFor();
  await form.radio("Deny").waitFor();
  assert.equal(await form.button("Decline").count(), 0);
  await form.keys("Tab", "3", "Tab");
  await page.keyboard.type("Keep dist");
  await assertAccessible(page);
  await form.keys("Enter");
  assert.deepEqual((await denied.done).result, { success: false, status: "declined", note: "Keep dist" });
  await page.locator("#last .bad", { hasText: "Denied" }).waitFor();

  await page.locator("#stage article:focus", { hasText: "npm test" }).waitFor();
  await page.locator("#stage:not(.settling)").waitFor();
  await form.keys("Tab", "2", "Enter");
  assert.equal((await allowed.done).result.scope, "always");
  await page.locator("#last .good", { hasText: "Always allowed" }).waitFor();

  await form.keys("/");
  await page.keyboard.type("keep DIS");
  await tab.says("Showing all 1.");
  await form.keys("Tab", "Tab", "Tab", "Enter");
  await page.locator("#records ask-form").getByText("Keep dist").waitFor();
  assert.equal(await page.locator("#records").getByText("Answered").filter({ visible: true }).count(), 0);
  await assertAccessible(page);

  await form.keys("Escape", "Tab", "Tab", "Enter");
  await tab.says("/src/billing");
  await assertAccessible(page);
  await form.keys("Tab", "Tab", "Enter");
  await tab.says("There are no grants");
  assert.deepEqual((await inbox.run("grants", "list").done).result, []);
});

test("the history is folded, paged and filtered, and an arrival leaves its reader alone", async (t) => {
  const inbox = newInbox(t);
  const url = await inbox.url();
  const decision = example("decision");
  await inbox.ask(decision, "--id", "old", "--agent", "planner", "--message", "About the export", "--timeout", "0").done;
  const tab = await inbox.tab({ url, viewport: desktop });
  const { page } = tab;
  await tab.form.radio("Redis").check();
  await tab.form.submit();
  await tab.says("Saved.");
  await tab.go("History");
  await Promise.all(Array.from({ length: 26 }, (_, i) => bash(inbox, `step ${i}`, "--timeout", "0").done));
  const rows = page.locator("#records > details");
  await tab.says("Showing the latest 25.");
  await page.locator("#records", { hasText: (await (await post(url, "history", {})).json()).records[0].subject }).waitFor();
  assert.equal(await page.locator("#records ask-form").count(), 0);

  await until("the second page shows", async () => (await page.locator("#older:visible").count()) ? page.locator("#older").click({ timeout: 1000 }).catch(() => false) : true);
  await tab.says("Showing all 27.");
  await rows.last().locator("summary").click();
  await tab.says(`About the export\n\n${decision.description}`);
  assert.match(await rows.last().innerText(), /→ Redis streams[^]*planner[^]*\w{3} \d+, 20\d\d/);

  await page.locator("#records ask-form").waitFor();
  const before = await rows.last().boundingBox();
  inbox.ask(decision);
  await tab.waiting(1);
  assert.deepEqual(await rows.last().boundingBox(), before);
  await tab.form.keys("Space");
  assert.equal(await tab.form.element.locator(":checked").count(), 0);
  assert.equal(await rows.last().getAttribute("open"), null);

  await page.getByLabel("Kind").selectOption("approval");
  await page.getByLabel("Agent", { exact: true }).selectOption("planner");
  await tab.says("No record matches.");
  await page.getByLabel("Kind").selectOption("question");
  await tab.says("Showing all 1.");
  await page.getByRole("searchbox").fill("amazon");
  await rows.filter({ hasText: "Not chosen: Amazon SQS" }).waitFor();
});

test("on a phone, a row of the queue keeps the agent's name before the project's", async (t) => {
  const inbox = newInbox(t);
  const cwd = "/src/billing-and-invoicing-service";
  await inbox.url();
  for (const agent of ["release-manager", "ops"]) inbox.approve("--tool", "Bash", "--agent", agent, "--cwd", cwd);
  const tab = await inbox.tab({ viewport: { width: 390, height: 800 } });
  await tab.waiting(2);
  const isWhole = (names) => names.map((name) => name.clientWidth > 0 && name.scrollWidth <= name.clientWidth);
  assert.deepEqual(await tab.page.locator("#queue .agent").evaluateAll(isWhole), [true, true]);
});
