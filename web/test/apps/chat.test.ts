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
  await page.goto(url);
  const form = (place: number) => widget(page, page, undefined, page.locator("ask-form").nth(place));
  return {
    page,
    form,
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
  assert.ok(read(root, "server.ts").includes(`\n${onServer}`));
  assert.ok(read(root, "use-forms.tsx").includes(`\n${inPage.replace(/^(?=.)/gm, "  ")}  return { chat, send, form };`));
  assert.ok((onServer + inPage).trim().split("\n").length <= 12);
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
  // Notes each thing that shows while the form is being written, however briefly.
  const frames = await page.evaluateHandle(() => {
    const seen: string[] = [];
    new MutationObserver(() => {
      const card = document.querySelector("ask-form[data-state=streaming]")?.shadowRoot;
      if (card) seen.push(card.querySelector("[role=alert]:not(:empty)") ? "ALERT" : card.textContent);
    }).observe(document.body, { subtree: true, attributes: true });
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
  await page.getByText("The table is booked.").waitFor();
  await page.waitForFunction(() => localStorage.chat.includes("The table is booked."));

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
