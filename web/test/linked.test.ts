// A fragment that a model has copied or written: its preload, its checks, and what shows when they fail.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gunzipSync, gzipSync } from "node:zlib";

import { newPage, serve } from "./support/browser.ts";
import { askform, example, file, formOf, validate } from "./support/cli.ts";
import { fragment, inject, openShell, serveFile, siteFolder, widget } from "./support/host.ts";
import { policies, shell } from "./support/shell.ts";

const decision = example("decision");
const cors = { "Access-Control-Allow-Origin": "*" };
const envelopeIn = (postback) => JSON.parse(postback.split("\n")[2]);

async function showing(t, code, form = decision, options = {}) {
  const { page, frame } = await openShell(t, options);
  await options.before?.(page, frame);
  await inject(frame, code);
  return widget(page, frame, form);
}

/** As the skill has a model write it. */
const byModel = (json) =>
  fragment(decision, "wasm").replace(/(?<=<ask-form).*(?=<\/ask-form>)/s, () => `><xmp hidden>${json}</xmp>No form?`);

for (const order of ["older", "newer"]) {
  test(`the module is fetched once, while the model types (${order} shell)`, async (t) => {
    const requests = [];
    let onFirstRequest;
    const asked = new Promise((resolve) => (onFirstRequest = resolve));
    // With nothing cached, only the preload itself can spare a second request.
    const cdn = await serve((request, response) => {
      requests.push(request.url.replace(/\?.*/, ""));
      const send = () => serveFile(request, response, { ...cors, "Cache-Control": "no-store" });
      if (requests.length == 1) onFirstRequest(send);
      else send();
    });
    const headers = { "Content-Type": "text/html", "Content-Security-Policy": policies.claude(cdn) };
    const page = await newPage(t);
    await page.goto(await serve((_, response) => response.writeHead(200, headers).end(shell(order))));
    const code = askform("render", file(decision), "--assets", cdn);
    const [start] = code.split("Choose");
    await page.evaluate((typed) => [...typed].forEach((_, i) => window.stream(typed.slice(0, i))), start);
    const send = await asked;
    if (order == "older") send(); // The other's download is still going on when its link is replaced.
    await inject(page, code, order);
    if (order == "newer") send();
    await widget(page, page).until("wasm");
    assert.deepEqual(requests, ["/askform.wasm.gz", "/askform.js"]);
    assert.deepEqual(await page.evaluate("violations"), []);
  });
}

test("an answer to an altered copy is refused, and so is a decline", async (t) => {
  const named = { ...decision, form_id: "queue-1" };
  const code = fragment(named, "wasm", "--message", "One more thing.");
  const { page, frame } = await openShell(t);
  const form = widget(page, frame, named);
  let showings = 0;
  for (const [copy, press, outcome] of [
    [code.replaceAll('":', '" :\n').replace("Lowest", "\\u004cowest"), "Submit", "answered"],
    [code, "Decline", "declined"],
    [code.replace("Lowest", "Highest"), "Submit", "wrong_form"],
    [code.replace("Lowest", "Highest").replace(/ data-seal=\w+/, ""), "Decline", "wrong_form"],
  ]) {
    await inject(frame, copy.replace(/instance-id=\w+/, `instance-id=i${++showings}`));
    await form.radio("Redis").check();
    await form.button(press).click();
    const postback = (await form.sent()).at(-1);
    const { status, errors } = validate(named, postback);
    assert.equal(errors?.[0]?.code ?? status, outcome);
    assert.equal(envelopeIn(postback).checked_by, press == "Submit" ? "validator" : undefined);
  }
});

/** It still compiles and runs: only its hash gives it away. */
function changedModule() {
  const module = gunzipSync(readFileSync(join(siteFolder, "askform.wasm.gz")));
  return gzipSync(Buffer.concat([module, Buffer.from([0, 2, 1, 0x61])]), { level: 1 });
}

const servingModule = (answer) => (page) =>
  page.route(/wasm\.gz/, (route) => route.fulfill({ headers: cors, ...answer() }));
const withoutSubtle = (frame) => frame.evaluate("delete Crypto.prototype.subtle");
const servingChanged = servingModule(() => ({ body: changedModule() }));
const servingChangedWithoutSubtle = (page, frame) => Promise.all([servingChanged(page), withoutSubtle(frame)]);

for (const [name, options, cause] of [
  ["is missing", { before: servingModule(() => ({ status: 404 })) }, /status 404/],
  ["has changed", { before: servingChanged }, /not the one that this script was built for/],
  ["has changed, with no crypto.subtle", { before: servingChangedWithoutSubtle }, /fetch/],
  ["may not be compiled", { policy: "noWasm" }, /does not allow WebAssembly/],
  ["may not be fetched", { policy: "noFetch" }, /fetch/],
]) {
  test(`where the module ${name}, the form can be read, and one press asks for it inline`, async (t) => {
    const form = await showing(t, fragment(decision, "wasm"), decision, options);
    assert.match(await form.element.getByRole("alert").textContent(), cause);
    const [{ text, options: labels, option_notes }] = decision.fields;
    const shown = await form.text();
    for (const words of [decision.title, text, "Recommended", ...labels, ...Object.values(option_notes)]) {
      assert.ok(shown.includes(words), words);
    }

    await form.button("Ask for the inline form").press("Enter");
    const [message, ...more] = await form.sent();
    assert.match(message, /^The form "Choose a job queue" could not start here\..*inline: true/);
    assert.deepEqual([more, await form.frame.evaluate("events")], [[], []]);
    assert.ok((await form.text()).includes(message), "it is there to copy");
  });
}

test("with no crypto.subtle, the right module runs", async (t) => {
  const form = await showing(t, fragment(decision, "wasm"), decision, { before: (_, frame) => withoutSubtle(frame) });
  await form.until("wasm");
});

test("a script that has changed is not run, and a sentence says what to type", async (t) => {
  const body = `${readFileSync(join(siteFolder, "askform.js"), "utf8")};`;
  const before = (page) =>
    page.route(/askform\.js/, (route) => route.fulfill({ headers: cors, contentType: "text/javascript", body }));
  const form = await showing(t, fragment({ ...decision, lang: "ru" }, "wasm"), decision, { before });
  assert.equal(await form.frame.locator("#vis-container").innerText(), "Нет формы? Ответьте «askform inline».");
});

test("what was typed can still be read when the module is gone after a reload", async (t) => {
  const definition = formOf({ id: "why", type: "textarea" });
  const code = fragment(definition, "wasm");
  const form = await showing(t, code, definition, { sandbox: false });
  await form.textbox("why").fill("A long story");
  await servingModule(() => ({ status: 404 }))(form.page);
  await form.page.reload();
  await inject(form.frame, code);
  await form.element.getByText("You had entered: A long story").waitFor();
});

test("a form that a model writes needs no escapes, keeps its draft, and opens fresh once answered", async (t) => {
  const text = "Isn't <b>a &amp; b</b> </script> <!-- «так»?";
  const definition = formOf({ id: "why", type: "text_input", text });
  const code = byModel(JSON.stringify(definition, null, 1));
  const form = await showing(t, code, definition);
  await form.textbox(text).fill("Because");
  await inject(form.frame, code);
  await form.until("wasm");
  await form.submit();
  assert.deepEqual(await form.responses(), { why: "Because" });
  assert.equal(envelopeIn((await form.sent())[0]).checked_by, "validator");
  await inject(form.frame, code);
  assert.equal(await form.textbox(text).inputValue(), "");
});

test("a model's bad form gets a calm notice, which offers to send the validator's problems", async (t) => {
  const bad = JSON.stringify(decision).replace('"rationale"', '"rationalle"');
  const form = await showing(t, byModel(bad));
  await form.element.getByRole("status").getByText("The agent made a mistake").waitFor();
  assert.doesNotMatch(await form.text(), /rationalle/);
  assert.deepEqual([await form.problems(), await form.sent()], [[], []]);
  await form.button("Send the problems to the agent").click();
  assert.deepEqual(envelopeIn((await form.sent())[0]), { problems: validate(bad).problems });
});
