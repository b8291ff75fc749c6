// askform ask and approve, in a pseudo-terminal.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { binary, example, file, formOf } from "./support/cli.ts";
import { diff, plan, reviewOf } from "./support/documents.ts";
import { newInbox, until } from "./support/inbox.ts";
import { prompt } from "./support/prompt.ts";

const decision = example("decision");
const words = formOf({ id: "words", type: "text_input" });
const modes = (terminal) => terminal.tmux("display", "-p", "#{alternate_on} #{cursor_flag}").trim();

async function settings(terminal) {
  return (await (await terminal.run("stty -g"))()).stdout;
}

test("it draws under the prompt, leaves a record, and keeps standard input and output free", async (t) => {
  const terminal = await prompt(t);
  await terminal.send("echo earlier output");
  const done = await terminal.run(`askform ask - --in terminal <${file(decision)}`);
  assert.match(await terminal.shows("[Recommended]"), /^earlier output\n[^]*> \( \) 1\. A Postgres table \[Recommended\]\n +No new infrastructure/m);
  assert.equal(modes(terminal), "0 0");
  await terminal.press("y");
  await terminal.shows("(*) 1.");
  await terminal.press("Enter");
  assert.deepEqual((await done()).responses, { queue: "A Postgres table" });
  assert.match(terminal.history(), /earlier output\n.*\n?.*\nChoose a job queue \[✓ Answered\]\n {2}Where should .*\n {4}A Postgres table\n\$/);
  assert.deepEqual(terminal.inbox.servers(), []);
});

test("text is never a shortcut, and a paste never submits", async (t) => {
  const terminal = await prompt(t);
  const done = await terminal.ask(decision);
  await terminal.type("yes, but 2 queues");
  assert.doesNotMatch(await terminal.shows("yes, but 2 queues"), /\(\*\)/);
  await terminal.press("Tab");
  await terminal.paste("1\n\tand\n");
  await terminal.shows(/┃ 1\n.*and/);
  await terminal.press("Tab", "Tab", "Enter");
  const { status, note, code } = await done();
  assert.deepEqual([status, note, code], ["declined", "yes, but 2 queues\n1\n\tand\n", 3]);
  assert.match(terminal.screen(), /\[Declined\]\n {2}yes, but 2 queues/);
});

test("a number that picks nothing sends nothing, and keys from before the form are dropped", async (t) => {
  const terminal = await prompt(t);
  const done = await terminal.run(`sleep 1; askform ask ${file(decision)} --in terminal`);
  await terminal.press("1", "Enter");
  assert.doesNotMatch(await terminal.shows("Enter picks"), /\(\*\)/);
  await terminal.press("2", "Down", "7", "Enter");
  await terminal.shows(/Note\n> ┃ 7/);
  await terminal.press("C-s");
  const { responses, note } = await done();
  assert.deepEqual([responses, note], [{ queue: "Redis streams" }, "7"]);
});

test("Ctrl-C cancels, shows what was typed, and restores the terminal", async (t) => {
  const terminal = await prompt(t);
  const before = await settings(terminal);
  const done = await terminal.ask(words);
  await terminal.type("half a thought");
  await terminal.press("C-c");
  assert.equal((await done()).status, "cancelled");
  assert.match(terminal.screen(), /\[Cancelled\]\nNot sent:\n {2}Question words\n {4}half a thought/);
  assert.deepEqual([await settings(terminal), modes(terminal)], [before, "0 1"]);
});

for (const [signal, code] of [["TERM", 3], ["HUP", 3], ["QUIT", 2]]) {
  test(`SIG${signal} restores the terminal, and the draft goes on later`, async (t) => {
    const terminal = await prompt(t);
    const [before, pid] = [await settings(terminal), file("")];
    const stopped = await terminal.run(`sh -c 'echo $$ >${pid}; exec askform ask ${file(words)} --in terminal --id k'`);
    await terminal.shows("Question words");
    await terminal.type("so far");
    await terminal.shows("so far");
    process.kill(+readFileSync(pid, "utf8"), `SIG${signal}`);
    assert.equal((await stopped()).code, code);
    assert.deepEqual([await settings(terminal), modes(terminal)], [before, "0 1"]);

    const done = await terminal.ask(words, "--id k");
    await terminal.send(", so good");
    assert.deepEqual((await done()).responses, { words: "so far, so good" });
  });
}

test("with no terminal it is a clear error, and nothing is asked", async (t) => {
  const inbox = newInbox(t);
  for (const args of [["ask", file(decision)], ["approve", "--tool", "x"], ["inbox"]]) {
    const { code, stderr } = await inbox.start("setsid", ["-w", binary, ...args, "--in", "terminal"]).done;
    assert.equal(code, 2);
    assert.match(stderr, /no terminal.*--in browser/);
  }
  assert.match((await inbox.ask(decision, "--in", "tty").done).stderr, /--in takes auto, browser or terminal/);
  assert.deepEqual(await inbox.pending(), []);
});

test("auto takes the terminal only if no browser opens and the terminal is its own", async (t) => {
  const terminal = await prompt(t);
  const ask = `askform ask ${file(decision)} --timeout 1`;
  for (const command of [ask, `BROWSER=false ${ask} --no-open`, `BROWSER=false ${ask} --in browser`, `BROWSER=false ${ask} </dev/null 2>/dev/null`]) {
    await terminal.send(`export ASKFORM_HOME=$HOME/${Math.random()}`); // Or it would count on the browser before.
    assert.equal((await (await terminal.run(command))()).status, "pending");
  }
  assert.doesNotMatch(terminal.history(), /job queue/);
  const done = await terminal.run(`BROWSER=false askform ask ${file(decision)}`);
  await terminal.shows("Enter picks");
  await terminal.press("3", "Enter");
  assert.deepEqual((await done()).responses, { queue: "Amazon SQS" });
});

test("a form's escape sequences never reach the terminal", async (t) => {
  const evil = "a\u001b]2;owned\u0007\u001b[31m\u009b2J\u202e\rb";
  const form = { title: evil, description: evil, agent: evil, content: `# ${evil}\n\n\`\`\`\n${evil}\n\`\`\``, fields: [
    { id: "t", type: "text_input", text: evil, help_text: evil, default: evil },
    { id: "o", type: "decision", text: evil, rationale: evil, options: [{ label: evil, description: evil, preview: evil }, "b"], recommended: evil },
  ] };
  for (const env of [{ NO_COLOR: "1" }, { TERM: "dumb" }]) {
    const terminal = await prompt(t, { env, rows: 60 });
    const raw = file("");
    terminal.tmux("pipe-pane", `cat >${raw}`);
    const done = await terminal.ask(form, `--message "$(printf '\\033[31m\\233')"`);
    await (env.TERM ? terminal.press("Enter", "1", "Enter", "", "", "submit", "Enter") : terminal.press("Tab", "Down", "Enter", "1", "Enter"));
    assert.deepEqual((await done()).responses, { t: evil.replace("\r", "\n"), o: evil });
    const written = await until("the record is written", () => /Answered[^]*\$/.exec(readFileSync(raw, "utf8"))?.input);
    for (const sequence of ["\u001b]2;", "\u0007", "\u009b", "\u202e"]) assert.ok(!written.includes(sequence), JSON.stringify(sequence));
    assert.ok(!(env.TERM ? written : written.replaceAll("\u001b[3", "\0").replace(/\0(?![\d;]+m)/g, "")).includes(env.TERM ? "\u001b" : "\0"), "it has colour");
  }
});

test("at 40 columns, a tall form is scrolled through with no line skipped, and follows a resize", async (t) => {
  const lines = Array.from({ length: 60 }, (_, i) => `Line ${i} 漢字かな交じり文は幅が二倍 e\u0301e\u0301 of it, end${i}`);
  const terminal = await prompt(t, { columns: 40, rows: 12 });
  const done = await terminal.ask({ ...formOf({ id: "go", type: "boolean" }), content: lines.join("\n\n") });
  await terminal.press("Enter", "Enter");
  await terminal.press("Home");
  let seen = await terminal.shows("Line 0");
  while (!seen.includes("( ) 1. Yes")) {
    await terminal.press("Down");
    seen += terminal.screen();
  }
  assert.deepEqual(lines.filter((_, i) => !seen.includes(`Line ${i} 漢字かな交じり文は幅が二倍`) || !seen.includes(`end${i}\n`)), []);
  terminal.tmux("resize-window", "-x", "100", "-y", "30");
  await terminal.shows(new RegExp(`^${lines[59]}\n[^]*\\( \\) 1. Yes`, "m"));
  terminal.tmux("resize-window", "-x", "44", "-y", "10");
  await terminal.shows(/> \( \) /);
  await terminal.press("2", "Enter");
  assert.deepEqual((await done()).responses, { go: "No" });
});

test("a default that has never been on the screen is not sent", async (t) => {
  const terminal = await prompt(t, { rows: 12 });
  const done = await terminal.ask(formOf({ id: "a", type: "boolean", rationale: "So.\n".repeat(20) }, { id: "b", type: "boolean", default: "Yes" }));
  await terminal.press("1", "C-s");
  await terminal.shows(/Question b[^]*Look at this question too/);
  await terminal.press("2", "Enter");
  assert.deepEqual((await done()).responses, { a: "Yes", b: "No" });
});

test("a plan and a long diff take comments on a line and a range", async (t) => {
  const terminal = await prompt(t, { rows: 24 });
  let done = await terminal.ask(reviewOf(plan(500)));
  await terminal.press("Down");
  await terminal.send("2 weeks, not one");
  await terminal.press("Down", "Down", "S-Down", "Enter");
  await terminal.send("Swap these");
  await terminal.press("Down", "Down", "Enter", "Enter");
  await terminal.escape();
  await terminal.shows(/Comments: 2\n.*> \( \) 2. Request changes/);
  await terminal.press("Enter", "Enter");
  const { verdict, comments } = (await done()).responses.r;
  assert.deepEqual([verdict, ...comments.map(({ line, end_line, text }) => [line, end_line, text])], ["request_changes", [3, 4, "2 weeks, not one"], [6, 7, "Swap these"]]);

  done = await terminal.ask(reviewOf(diff(5000)));
  await terminal.press("Down", "Down");
  assert.match(terminal.tmux("capture-pane", "-p", "-e").replaceAll("\u001b", "").replaceAll("[49m", ""), /\[31m- +value0_1 [^]*\[32m\+ +value0_2 /);
  await terminal.type("Why?");
  await terminal.shows("Comment on line 202 of pkg/file0.go");
  await terminal.press("Tab", "1", "Enter");
  const [{ path, file_line, text }] = (await done()).responses.r.comments;
  assert.deepEqual([path, file_line, text], ["pkg/file0.go", 202, "Why?"]);
});

test("an approval shows its call whole, and a stray Enter allows nothing", async (t) => {
  const terminal = await prompt(t, { columns: 50 });
  const detail = file(`ls${"\n".repeat(80)}rm -rf \u202e/`, "txt");
  const approve = `askform approve --in terminal --tool Bash --subject tidy --remember always --detail-file ${detail}`;
  let done = await terminal.run(approve);
  assert.match(await terminal.shows("May this run?"), /\[81 lines\]\n 1│ ls\n.*‹79 blank lines›\n81│ rm -rf ‹U\+202E›\//);
  await terminal.press("Enter", "Enter", "Space", "Enter");
  assert.doesNotMatch(await terminal.shows("Choose an option."), /\(\*\)|Decline/);
  await terminal.press("3", "Tab");
  await terminal.send("Not the root");
  const { code, status, note } = await done();
  assert.deepEqual([code, status, note], [3, "declined", "Not the root"]);

  done = await terminal.run(approve);
  await terminal.shows("May this run?");
  await terminal.press("2", "Enter");
  assert.equal((await done()).scope, "always");
  assert.match(terminal.screen(), /Allow Bash\? \[✕ Denied\][^]*Allow Bash\? \[✓ Always allowed\]/);
  assert.ok((await (await terminal.run(approve))()).grant);
});

for (const env of [{ TERM: "dumb" }, { ACCESSIBLE: "1" }]) {
  test(`with ${Object.keys(env)[0]} it asks line by line, and sends only when told to`, async (t) => {
    const terminal = await prompt(t, { env, rows: 100 });
    const form = formOf(
      { id: "mail", type: "boolean" },
      { id: "to", type: "text_input", format: "email", show_if: { field: "mail", in: ["Yes"] } },
      { id: "tags", type: "multi_select", options: ["a", "b", "c"] },
      { id: "more", type: "textarea" },
    );
    const done = await terminal.ask({ ...form, content: "As **written**" });
    await terminal.shows("As **written**");
    const reply = async (text, then) => {
      await terminal.send(text);
      await terminal.shows(then);
    };
    await reply("y", "Question to");
    await reply("nobody", "Enter an email address");
    await reply("ops@example.com", "Question tags");
    await reply("", "Choose at least one option.");
    await reply("all but 2", "Question more");
    await terminal.paste("first\n\nsubmit\n");
    await reply("", "Type `submit`");
    await reply("3", "So far: a; c.");
    await reply("2", /3\. Question tags\n {3}b\n/);
    await reply("note: thanks", "Note: thanks");
    await terminal.send("submit");
    const { responses, note } = await done();
    assert.deepEqual([responses, note], [{ mail: "Yes", to: "ops@example.com", tags: ["b"], more: "first\n\nsubmit" }, "thanks"]);
  });
}
