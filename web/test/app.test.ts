// The MCP App, in the official bridge.

import assert from "node:assert/strict";
import { test } from "node:test";

import { serveApp, showApp } from "./support/app.ts";
import { example, formOf, validate } from "./support/cli.ts";
import { assets, widget } from "./support/host.ts";

// The rules cannot carry this pattern, so without the module only the server can judge it.
const release = formOf({ id: "tag", type: "text_input", pattern: "^v(\\d*)*" }, { id: "when", type: "decision", options: ["Now", "Monday"] });
const responses = { tag: "v2", when: "Now" };

async function answer(form, tag = "v2") {
  await form.textbox("Question tag").fill(tag);
  await form.radio("Now").check();
  await form.submit();
}

test("under the default policy, the server's validator stops a bad value", async (t) => {
  const form = await showApp(t, release);
  await answer(form, "two");
  const problem = form.element.locator("[data-af-question]", { hasText: "Question tag" }).getByRole("alert");
  await problem.getByText(validate(release, '{"tag":"two"}').errors[0].hint).waitFor();
  assert.deepEqual([await form.state(), await form.host("sent")], ["open", []]);
  assert.ok(await form.hasFocus(form.textbox("Question tag")));

  await form.textbox("Question tag").fill("v2");
  assert.deepEqual(await form.problems(), []);
  await form.submit();
  assert.deepEqual(await form.responses(), responses);
  assert.doesNotMatch(await form.text(), /to be checked/);
  await form.until("none");
  assert.deepEqual(await form.host("calls"), ["elicitation_collect_response", "elicitation_collect_response"]);
});

test("a link in content opens through the host", async (t) => {
  const form = await showApp(t, { ...release, content: "[The notes](https://a.test/notes)" });
  await form.element.getByRole("link").click();
  await form.page.waitForFunction(() => window.calls.length);
  assert.deepEqual(await form.host("calls"), ["https://a.test/notes"]);
});

test("a form in steps goes back to the bad value", async (t) => {
  const form = await showApp(t, { ...release, layout: "steps" });
  await form.textbox("Question tag").fill("two");
  await form.button("Next").click();
  await form.radio("Now").check();
  await form.submit();
  await form.element.getByRole("alert").waitFor();
  assert.ok(await form.textbox("Question tag").isVisible());
});

test("what the rules can judge is sent with no call", async (t) => {
  const form = await showApp(t, formOf({ ...release.fields[0], pattern: "^v" }, release.fields[1]));
  await answer(form, "two");
  assert.equal((await form.problems()).length, 1);
  await answer(form);
  assert.deepEqual([await form.responses(), await form.host("calls")], [responses, []]);
});

test("the answer goes unjudged where the server cannot be reached, and its record says so", async (t) => {
  const form = await showApp(t, release);
  await form.page.evaluate("window.server = () => Promise.reject(new Error('gone')); 0");
  await answer(form, "two");
  assert.deepEqual((await form.result()).accepted, { when: "Now" });
  assert.match(await form.text(), /Still to be checked/);
});

for (const [source, flags, reads] of [["resources/read", [], 1], ["the assets URL", ["--assets", assets], 0]]) {
  test(`under a policy like Claude's, the module comes by ${source}`, async (t) => {
    const form = await showApp(t, release, { policy: "claude", flags });
    await form.until("wasm");
    await answer(form, "two");
    assert.equal((await form.problems()).length, 1);
    await answer(form);
    assert.deepEqual(await form.responses(), responses);
    assert.deepEqual((await form.host("calls")).map((call) => call.split(":")[0]), Array(reads).fill("askform"));
  });
}

test("a refused message keeps the answer, through a reload, until it is sent", async (t) => {
  let form = await showApp(t, release);
  await form.page.evaluate(() => window.refusals.push("isError", "error"));
  await answer(form);
  await form.element.getByText("Not sent: the host refused").waitFor();
  await form.button("Send again").click();
  await form.element.getByText("Not sent: The chat is busy.").waitFor();
  assert.ok(await form.hasFocus(form.button("Copy reply")));
  assert.ok(await form.button("Copy reply").isVisible());

  form = await form.load();
  await form.button("Send again").click();
  assert.deepEqual(await form.responses(), responses);
  await form.element.getByText("If it is not in the chat").waitFor();

  form = await form.load();
  await form.button("Copy reply").waitFor();
  assert.deepEqual([await form.button("Send again").count(), (await form.host("sent")).length], [0, 1]);
});

test("with no storage, a draft outlives teardown in the view state, even if the result comes back emptied", async (t) => {
  let form = await showApp(t, release, { sandbox: "allow-scripts" });
  await form.textbox("Question tag").fill("v-draft");
  await form.page.evaluate(() => window.bridge.teardownResource({}));
  form = await form.load(() => ({ content: [] }));
  assert.equal(await form.textbox("Question tag").inputValue(), "v-draft");
});

test("a draft is found again when the host keeps neither _meta nor state", async (t) => {
  let form = await showApp(t, release, { replay: ({ content, structuredContent }) => ({ content, structuredContent }) });
  await form.page.evaluate("bridge.onsetviewstate = async () => ({}); 0");
  await form.textbox("Question tag").fill("v-draft");
  await form.page.evaluate(() => (window.viewState = null));
  form = await form.load();
  assert.equal(await form.textbox("Question tag").inputValue(), "v-draft");
});

test("the host's record beats an older draft on this device", async (t) => {
  let form = await showApp(t, release);
  await form.textbox("Question tag").fill("v-old");
  const old = await form.frame.evaluate(() => ({ ...localStorage }));
  await answer(form);
  await form.result();
  await form.page.evaluate(() => window.bridge.teardownResource({}));
  await form.frame.evaluate((old) => [localStorage, sessionStorage].forEach((storage) => Object.assign(storage, old)), old);
  form = await form.load();
  assert.equal(await form.state(), "answered");
  assert.match(await form.text(), /v2/);
});

test("a change and a second Submit during the check are what is sent", async (t) => {
  const form = await showApp(t, release);
  await form.page.evaluate(`{
    const server = window.server, gate = new Promise((open) => (window.release = open));
    window.server = (...args) => gate.then(() => server(...args));
  }; 0`);
  await answer(form, "v1");
  await answer(form);
  await form.page.evaluate(() => window.release());
  assert.deepEqual(await form.responses(), responses);
});

test("a cancelled call closes the form, and keeps what was typed", async (t) => {
  let form = await showApp(t, release);
  await form.textbox("Question tag").fill("v-draft");
  await form.page.evaluate(() => window.bridge.sendToolCancelled({ reason: "stopped" }));
  await form.frame.locator("[data-state=cancelled]").waitFor();
  assert.match(await form.text(), /v-draft/);
  form = await form.load(() => null);
  await form.frame.getByText("This question was cancelled.").waitFor();
});

test("a bad form shows its problems as text", async (t) => {
  const form = await showApp(t, formOf({ id: "<b>x</b>", type: "nothing" }));
  await form.frame.getByText("'<b>x</b>'").waitFor();
});

test("the theme follows the host, and the height follows the content and settles", async (t) => {
  const styles = { variables: { "--color-background-primary": "light-dark(rgb(250, 250, 240), rgb(20, 20, 10))" } };
  const form = await showApp(t, example("decision"), { hostContext: { theme: "light", styles } });
  const card = form.element.locator(".af-card");
  const background = (colour) => card.elementHandle().then((node) => form.frame.waitForFunction(([node, colour]) => getComputedStyle(node).backgroundColor == colour, [node, colour]));
  await background("rgb(250, 250, 240)");
  await form.page.evaluate(() => window.bridge.sendHostContextChange({ theme: "dark" }));
  await background("rgb(20, 20, 10)");

  const settled = async () => {
    await form.frame.waitForFunction(() => innerHeight == Math.ceil(document.body.getBoundingClientRect().height));
    const heights = await form.host("heights");
    for (let i = 0; i < 10; i++) await form.frame.evaluate(() => new Promise(requestAnimationFrame));
    assert.deepEqual(await form.host("heights"), heights);
    return heights.at(-1);
  };
  const closed = await settled();
  await form.element.getByText("Add a note").click();
  assert.ok((await settled()) > closed);
  await form.element.getByText("Add a note").click();
  assert.equal(await settled(), closed);
});

test("the form scrolls within the room that the host gives", async (t) => {
  const form = await showApp(t, example("intake"), { hostContext: { containerDimensions: { maxHeight: 300, maxWidth: 400 } } });
  const room = (width, height) => form.frame.waitForFunction(([width, height]) => innerHeight == height && document.body.offsetWidth <= width, [width, height]);
  await room(400, 300);
  await form.button("Submit").scrollIntoViewIfNeeded();
  assert.ok(await form.frame.evaluate(() => document.body.scrollTop > 0));
  await form.page.evaluate(() => window.bridge.sendHostContextChange({ containerDimensions: { height: 2500, width: 350 } }));
  await room(350, 2500);
});

test("a review offers the host's full screen, where it has all the room, and gives that back when sent", async (t) => {
  const hostContext = { availableDisplayModes: ["inline", "fullscreen"], containerDimensions: { maxWidth: 300 } };
  const form = await showApp(t, example("diff"), { hostContext });
  const modes = async () => (await form.host("calls")).filter((call) => /^(inline|fullscreen)$/.test(call));
  const switchNamed = (name) => form.frame.getByRole("button", { name, exact: true });
  await form.radio("Approve").check();
  await form.element.getByText("job.Run(ctx)").first().click();
  await form.textbox("Comment on").fill("Half a thou");
  assert.deepEqual(await modes(), []);
  await switchNamed("Full screen").click();
  await switchNamed("Leave full screen").waitFor();
  assert.ok(await form.frame.evaluate(() => document.body.offsetWidth == innerWidth && innerWidth > 300));
  assert.match(JSON.stringify(await form.host("stateAtSwitch")), /Half a thou/);
  await form.button("Submit").click();
  await switchNamed("Full screen").waitFor();
  assert.deepEqual(await modes(), ["fullscreen", "inline"]);
  const { verdict, comments } = (await form.responses()).change;
  assert.deepEqual([verdict, comments.map(({ text }) => text)], ["approve", ["Half a thou"]]);

  await form.page.evaluate(() => window.bridge.sendHostContextChange({ availableDisplayModes: ["inline"] }));
  await switchNamed("Full screen").waitFor({ state: "detached" });
});

test("ChatGPT's keys serve without a handshake, and the model sees no draft", async (t) => {
  const { page, url, result } = await serveApp(t, release);
  await page.addInitScript(`window.sent = [];
    window.openai = {
      theme: "dark",
      callTool: (name, args) => server("callTool", { name, arguments: args }),
      sendFollowUpMessage: async ({ prompt }) => sent.push({ text: prompt }),
      setWidgetState: (state) => (openai.widgetState = state),
      notifyIntrinsicHeight: (height) => (window.height = height),
    };`);
  await page.goto(url);
  await page.evaluate(({ structuredContent, _meta }) => {
    Object.assign(window.openai, { toolOutput: structuredContent, toolResponseMetadata: _meta });
    dispatchEvent(new CustomEvent("openai:set_globals"));
  }, result);
  const form = widget(page, page.mainFrame(), release);
  await answer(form, "two");
  await form.element.getByRole("alert").waitFor();
  await answer(form);
  await page.waitForFunction(() => window.sent.length && window.height > 100);
  assert.deepEqual(await form.responses(), responses);
  assert.deepEqual(await page.evaluate(() => [Object.keys(window.openai.widgetState), document.documentElement.style.colorScheme]), [["privateContent"], "dark"]);
});
