// What the tests of Claude Code's hooks ask, and how the page answers.

import assert from "node:assert/strict";
import { readFileSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";

import { post, until } from "./inbox.ts";

export const [prompt, gate] = ["PermissionRequest", "PreToolUse"];
export const bash = (command, more = {}) => ({ tool_input: { command, ...more } });
export const eventOf = (name, more = {}) => JSON.stringify({ hook_event_name: name, session_id: "s1", cwd: "/src/billing", tool_name: "Bash", ...bash("rm -rf ./*"), ...more });

export function feed(inbox, input, ...flags) {
  const running = inbox.run("hook", "claude", "--no-open", ...flags);
  running.child.stdin.end(input);
  return running;
}

export const hook = (inbox, name, more = {}, ...flags) => feed(inbox, eventOf(name, more), ...flags);
export const outputOf = async ({ done }) => (await done).result.hookSpecificOutput;
export const open = (inbox, count) => until(`${count} are open`, async () => (await inbox.pending()).length == count);

export async function assertSilent({ done }) {
  const { code, stdout, stderr } = await done;
  assert.deepEqual({ code, stdout, stderr }, { code: 0, stdout: "", stderr: "" });
}

export async function assertFails({ done }, code, cause) {
  assert.deepEqual([(await done).code, (await done).stdout], [code, ""]);
  assert.match((await done).stderr, cause);
}

export const questions = [{
  question: "Which database?", header: "Database", multiSelect: false,
  options: [{ label: "Postgres", description: "A server" }, { label: "SQLite", description: "A file" }],
}];

/** Answers the open form, and waits until it has closed. */
export async function choose({ form }, label, note) {
  await form.radio(label).first().check();
  if (note && label == "Deny") {
    await form.textbox("Why not").fill(note);
  } else if (note) {
    await form.element.getByText("Add a note").click();
    await form.textbox("Note").fill(note);
  }
  const answered = await form.element.elementHandle();
  await form.submit();
  await form.page.waitForFunction((element) => element.dataset.state != "open", answered);
}

/** As long as a review's comments, which a decline carries in its note. */
export const longNote =
  Array.from({ length: 100 }, (_, i) => `line ${i + 1}: “Keep” <both>\n  for a week`).join("\n\n");

export async function decline({ form }, note) {
  await form.element.waitFor();
  await form.page.waitForTimeout(600); // A form that has just opened ignores clicks.
  await form.element.getByText("Add a note").click();
  await form.textbox("Note").fill(note);
  await form.button("Decline").click();
}

/** Comments on the open review, from the line with a text to so many parts below it. */
export async function comment({ form }, on, text, below = 0) {
  await form.element.waitFor();
  await form.page.waitForTimeout(600); // A form that has just opened ignores clicks.
  await form.group("What is to be reviewed").getByText(on).click();
  await form.page.keyboard.type(text);
  for (let i = 0; i < below; i++) await form.button("+ Below").click();
  await form.button("Done").click();
}

/** Stands in for a tab, where there are too many calls to click through. Each call waits for the next approval. */
export async function approvals(inbox) {
  const url = await inbox.url();
  return async (isOver = () => false) => {
    const { id } = await until("a call is asked about", async () => (isOver() ? {} : (await inbox.pending())[0]));
    if (!id) return undefined;
    const { approval } = await (await post(url, "view", { id })).json();
    const textOf = ({ rows }) => (rows ?? []).map(({ text }) => text).join("");
    return {
      id, subject: textOf(approval.subject), detail: textOf(approval.detail),
      async answer(choice) {
        assert.equal((await post(url, "answer", { id, reply: JSON.stringify({ choice }) })).status, 200);
      },
    };
  };
}

/** Every byte in an inbox's folder. */
export function storedBytes({ home }) {
  const paths = readdirSync(home, { recursive: true }).map((name) => join(home, name));
  return Buffer.concat(paths.filter((path) => statSync(path).isFile()).map((path) => readFileSync(path)));
}
