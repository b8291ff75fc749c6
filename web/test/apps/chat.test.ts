// The package's example chat, as it is packed. SCREENSHOTS names a folder for pictures of it.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";

import { createServer } from "vite";

import { newPage } from "../support/browser.ts";
import { repository } from "../support/cli.ts";
import { widget } from "../support/host.ts";
import { blocksOf, here, newProject } from "./project.ts";

const root = newProject("chat");
cpSync(join(root, "node_modules/askform/examples/chat"), root, { recursive: true });
const read = (...path: string[]) => readFileSync(join(...path), "utf8");

const server = await createServer({ root, logLevel: "error", server: { host: "127.0.0.1", port: 0 } });
after(() => server.close());
const [url] = (await server.listen()).resolvedUrls.local;

async function openChat(t, options = {}) {
  const page = await newPage(t, options);
  /** For each time that the model was called, the status of every call so far. */
  const requests: string[][] = [];
  page.on("request", (request) => {
    if (!request.url().endsWith("/api/chat")) return;
    const calls = request.postDataJSON().messages.flatMap(({ parts }) => parts).filter((part) => part.toolCallId);
    requests.push(calls.map((call) => call.output?.status ?? call.state));
  });
  await page.goto(url);
  const form = (place: number) => widget(page, page, undefined, page.locator("ask-form:not([hidden])").nth(place));
  return {
    page,
    form,
    requests,
    press: (name: string) => page.getByRole("button", { name, exact: true }).click(),
    reaches: (place: number, state: string) => form(place).element.and(page.locator(`[data-state=${state}][data-engine=wasm]`)).waitFor(),
    async type(text: string) {
      await page.getByLabel("Message").fill(text);
      await page.getByRole("button", { name: "Send" }).click();
    },
    /** The result of the last call, as the server next gets it. */
    async toldOf(action: () => Promise<void>) {
      const [request] = await Promise.all([page.waitForRequest("**/api/chat"), action()]);
      return request.postDataJSON().messages.at(-1).parts.findLast((part) => part.output).output;
    },
    picture: (name: string) => process.env.SCREENSHOTS && page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}.png`) }),
  };
}

test("the guide's lines are the example's, and are few", () => {
  const [onServer, inPage] = blocksOf(read(repository, "docs/apps.md"));
  for (const line of onServer.trim().split("\n")) assert.ok(read(root, "server.ts").includes(`${line}\n`), line);
  assert.ok(read(root, "use-forms.tsx").includes(`\n${inPage.replace(/^(?=.)/gm, "  ")}  return { chat, send, form };`));
  assert.ok((onServer + inPage).trim().split("\n").length <= 14);
});

test("the example compiles, and names the versions that are tested", () => {
  const { stdout, status } = spawnSync(process.execPath, [join(repository, "web/node_modules/typescript/bin/tsc")], { cwd: root, encoding: "utf8" });
  assert.deepEqual([stdout, status], ["", 0]);
  const { dependencies, devDependencies } = JSON.parse(read(root, "package.json"));
  const tested = JSON.parse(read(here, "package.json")).devDependencies;
  assert.deepEqual({ ...tested, ...dependencies, ...devDependencies }, tested);
});

test("a form streams in, a wrong answer is mended, another is typed, and a reload keeps it all", async (t) => {
  const { page, form, reaches, type, toldOf, picture } = await openChat(t);
  // Notes each thing that shows while a form is being written, and each alert, however briefly.
  const frames = await page.evaluateHandle(() => {
    const seen: string[] = [];
    const observer = new MutationObserver(() => {
      for (const { shadowRoot: card, dataset } of document.querySelectorAll("ask-form")) {
        observer.observe(card, { childList: true });
        if (card.querySelector("[role=alert]:not(:empty)")) seen.push("ALERT");
        if (dataset.state == "streaming") seen.push(card.textContent);
      }
    });
    observer.observe(document.body, { subtree: true, childList: true, attributes: true });
    return seen;
  });
  await type("Please make a slip"); // The module has started by the time that the model has mended its form.
  await page.getByText("Here it is, mended").waitFor();
  await form(0).element.getByText("How many are coming?").waitFor();
  await picture("streaming");
  await reaches(0, "open");
  const seen = await frames.jsonValue();
  assert.ok(seen.some((text) => text.includes("How many are coming?") && !text.includes("Any diets")), seen.join("\n"));
  assert.ok(!seen.includes("ALERT"));

  await form(0).element.getByLabel("How many").fill("40");
  await form(0).radio("Trattoria").check();
  await form(0).submit();
  await form(0).element.getByText(/12/).and(page.locator("[part~=hint]")).waitFor();
  await picture("wrong");
  await form(0).element.getByLabel("How many").fill("4");
  await page.reload();
  await reaches(0, "open");
  const answered = await toldOf(() => form(0).submit());
  assert.deepEqual([answered.responses, answered.message], [{ guests: 4, place: "Trattoria" }, undefined]);

  await reaches(1, "open");
  const typed = await toldOf(() => type("yes"));
  assert.deepEqual([typed.responses, typed.message], [{ book: "Approve" }, "yes"]);
  await page.getByText("It is booked.").waitFor();
  await page.waitForFunction(() => localStorage.chat.includes("It is booked."));

  // As on another device, the messages are all that there is.
  await page.evaluate(() => {
    const { chat } = localStorage;
    localStorage.clear();
    sessionStorage.clear();
    localStorage.chat = chat;
  });
  await page.reload();
  await reaches(0, "answered");
  await reaches(1, "answered");
  assert.match(await form(0).text(), /Answered.*\b4\b.*\(\*\) Trattoria/s);
  assert.match(await form(1).text(), /Answered.*Book the Trattoria for 4\?.*\(\*\) Approve/s);
  assert.deepEqual(await page.locator(".user").allTextContents(), ["Please make a slip", "yes"]);
  await picture("history");
});

test("a message about something else is no answer, and a wrong typed one is asked again", async (t) => {
  const { page, form, reaches, type, toldOf, picture } = await openChat(t, { viewport: { width: 375, height: 800 }, colorScheme: "dark" });
  await type("Plan a dinner");
  await reaches(0, "open");
  await form(0).textbox("Any diets").fill("No nuts");
  const aside = await toldOf(() => type("Is there parking?"));
  assert.deepEqual([aside.status, aside.message, aside.accepted], ["unanswered", "Is there parking?", undefined]);
  await reaches(0, "cancelled");
  await picture("aside");

  await reaches(1, "open");
  const wrong = await toldOf(() => type("guests: 40\nplace: garden"));
  assert.deepEqual([wrong.status, wrong.accepted, wrong.errors[0].code], ["invalid", { place: "Garden" }, "above_maximum"]);
  await reaches(2, "open");
  await page.waitForFunction(() => localStorage.chat.includes("That will not do yet"));
  await page.reload();
  await reaches(0, "cancelled");
  assert.match(await form(0).text(), /No nuts/);
  await reaches(2, "open");
  await picture("again");
  assert.deepEqual((await toldOf(() => type("guests: 6"))).responses, { guests: 6, place: "Garden" });
});

test("one message settles two forms, and answers only the one that it names", async (t) => {
  const { page, form, reaches, type, requests, press, picture } = await openChat(t, { viewport: { width: 375, height: 1100 } });
  const order = () => page.locator("ask-form, .user").evaluateAll((all) => all.map((it) => it.dataset.state ?? it.textContent));
  await type("A taxi too");
  await reaches(1, "open");
  await type("2");
  await reaches(2, "open");
  assert.deepEqual(await order(), ["A taxi too", "cancelled", "cancelled", "2", "open"]);
  assert.deepEqual(requests.splice(0), [[], ["unanswered", "unanswered"]]);

  await press("New chat");
  await page.locator("ask-form").first().waitFor({ state: "detached" });
  await type("A taxi too");
  await reaches(1, "open");
  await form(0).textbox("Any diets").fill("nut allergy");
  await type("guests: 4\nplace: Garden");
  await reaches(2, "open");
  assert.deepEqual(requests, [[], ["answered", "unanswered"]]);
  await page.reload();
  await reaches(0, "answered");
  await reaches(2, "open");
  assert.deepEqual(await order(), ["A taxi too", "answered", "cancelled", "guests: 4\nplace: Garden", "open"]);
  assert.match(await form(0).text(), /Not sent\s+Any diets to mind\?\s+nut allergy$/);
  assert.doesNotMatch(await page.evaluate(() => localStorage.chat), /nut allergy/);
  await form(0).element.scrollIntoViewIfNeeded();
  await picture("unsent");

  await form(2).button("Decline").click();
  await page.getByText("I have booked nothing.").waitFor();
  await reaches(2, "declined");
  assert.doesNotMatch(await form(2).text(), /pass it on/);
});

test("a form that Stop cuts off closes, and the chat goes on, also after a reload in the middle of a reply", async (t) => {
  const { page, form, reaches, type, requests, press, picture } = await openChat(t);
  // Holds a reply back for good, from the given call's first words on.
  const stallAt = (call: number) => page.evaluate((call) => {
    const { fetch } = window;
    window.fetch = async (...args) => {
      window.fetch = fetch;
      const response = await fetch(...args);
      let seen = "";
      const gate = new TransformStream({
        transform(text, stream) {
          for (const event of text.split(/(?<=\n\n)/)) {
            const written = seen.split("tool-input-start")[call] ?? "";
            if (written.split("tool-input-delta").length <= 5) stream.enqueue(event);
            seen += event;
          }
        },
        flush() {
          return new Promise(() => undefined);
        },
      });
      return new Response(response.body.pipeThrough(new TextDecoderStream()).pipeThrough(gate).pipeThrough(new TextEncoderStream()));
    };
  }, call);
  const isClosed = async (place: number) => {
    await form(place).element.getByText("This question was cancelled.").waitFor();
    assert.equal(await form(place).state(), "cancelled");
  };
  await stallAt(1);
  await type("Plan a dinner");
  await form(0).element.getByText("Team dinner").waitFor();
  await press("Stop");
  await isClosed(0);

  await stallAt(2);
  await type("A taxi too");
  await form(2).element.getByText("Booking").waitFor();
  await form(1).element.getByLabel("How many").fill("5");
  await press("Stop");
  await isClosed(2);
  assert.equal(await page.getByRole("button", { name: "Continue" }).count(), 0);

  await stallAt(1);
  await form(1).radio("Garden").check();
  await form(1).submit();
  await form(3).element.getByText("Booking").waitFor();
  await isClosed(2);
  await page.reload();
  await isClosed(0);
  await isClosed(2);
  await picture("stopped");
  await press("Continue");
  await reaches(3, "open");
  assert.match(await form(3).text(), /Book the Garden for 5/);
  const afterSubmit = ["input-streaming", "answered", "input-streaming"];
  assert.deepEqual(requests, [[], ["input-streaming"], afterSubmit, afterSubmit]);
});
