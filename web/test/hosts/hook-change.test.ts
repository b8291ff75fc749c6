// What the inbox shows of a change, against what Claude Code then writes.

import assert from "node:assert/strict";
import { appendFileSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { approvals, storedBytes } from "../support/hook.ts";
import { gateOn, unattended } from "./chat.ts";
import { generated, known, refused, unknown } from "./hook-edits.ts";
import { write } from "./hosts.ts";

/** A run behind the gate. Its call answers the request if there is one, and gives that with the tool's result. */
async function gated(t) {
  const h = await unattended(t, gateOn("Edit|Write|NotebookEdit"));
  const next = await approvals(h.inbox);
  async function call(tool, input, choice = "once", meanwhile = () => {}) {
    let isOver = false;
    const result = h.model.call(tool, input).finally(() => (isOver = true));
    const request = await next(() => isOver);
    meanwhile();
    await request?.answer(choice);
    return { ...request, ...(await result) };
  }
  let count = 0;
  async function change(before, input, extension = "txt") {
    const file_path = join(h.project, `${++count}.${extension}`);
    if (before != null) writeFileSync(file_path, before);
    const called = await call("content" in input ? "Write" : "Edit", { file_path, ...input });
    return { ...called, after: readFileSync(file_path) };
  }
  return { ...h, call, change };
}

const decoded = (bytes) => bytes.toString(bytes[0] == 0xff ? "utf16le" : "utf8");
const isUnknown = (diff) => diff.startsWith("@@ -? +? @@ the outcome cannot be known");

/** Applies a diff as the page shows it, and holds it to its line numbers and its context. */
function applied(before, shown) {
  const diff = `${shown}\n`.replace(/‹U\+(\w+)›/g, (_, code) => String.fromCodePoint(parseInt(code, 16)));
  const lines = before.match(/[^\n]*\n|[^\n]+/g) ?? [];
  let [at, after] = [0, ""];
  for (const [, sign, text, unended] of diff.matchAll(/([^\n])([^\n]*\n)(\\ No newline[^\n]*\n)?/g)) {
    const line = unended ? text.slice(0, -1) : text;
    if (sign == "@") {
      const start = Math.max(+/-(\d*)/.exec(text)[1] - 1, 0);
      [at, after] = [start, after + lines.slice(at, start).join("")];
      continue;
    }
    if (sign != "+") assert.equal(line, lines[at++]);
    if (sign != "-") after += line;
  }
  return after + lines.slice(at).join("");
}

test("the diff is what Claude Code writes", async (t) => {
  const { change } = await gated(t);
  for (const [name, before, input, extension] of known) {
    await t.test(`the diff: ${name}`, async () => {
      const { detail, after, isError, text } = await change(before, input, extension);
      assert.equal(isError, false, text);
      assert.match(detail, /^@@ -\d/);
      assert.equal(applied(decoded(Buffer.from(before ?? "")), detail), decoded(after));
    });
  }
  for (const [name, before, input] of unknown) {
    const { detail, isError } = await change(before, input);
    const added = `\n${input.new_string}`.replaceAll("\n", "\n+");
    assert.deepEqual([isError, isUnknown(detail), detail.endsWith(added)], [false, true, true], name);
  }
  for (const [name, before, input] of refused) {
    const { detail, isError, after } = await change(before, input);
    assert.deepEqual([detail, isError, after], [undefined, true, Buffer.from(before)], name);
  }
});

test("a generated edit's diff is right, or says that it is not known", async (t) => {
  const { change } = await gated(t);
  const cases = generated(+(process.env.EDITS ?? 40));
  let compared = 0;
  for (const [name, before, input] of cases) {
    const { detail, after } = await change(before, input);
    if (detail === undefined || isUnknown(detail)) continue;
    assert.equal(applied(before, detail), decoded(after), name);
    compared++;
  }
  t.diagnostic(`${compared} of ${cases.length} compared`);
  assert.ok(compared > cases.length / 2);
});

test("a notebook's diff is that of the cell which Claude Code changes", async (t) => {
  const { model, project, call } = await gated(t);
  await model.call("ToolSearch", { query: "select:NotebookEdit" });
  const notebook_path = join(project, "bake.ipynb");
  const outputs = [{ output_type: "stream", name: "stdout", text: ["1\n"] }];
  const cells = [
    { cell_type: "code", id: "aa", metadata: {}, execution_count: 3, outputs, source: ["x = 1\n", "print(x)"] },
    { cell_type: "markdown", id: "cell-2", metadata: {}, source: "# Oven" },
    { cell_type: "markdown", id: "cc", metadata: {}, source: "Hot" },
  ];
  const sourcesOf = (list) => list.map(({ source }) => `${[source].flat().join("")}\n`);
  for (const [input, remark] of [
    [{ cell_id: "aa", new_source: "x = 2  \nprint(x)" }, "cell 1, whose outputs are cleared"],
    [{ cell_id: "cell-1", new_source: "$& y", cell_type: "code" }, "cell 2"],
    [{ cell_id: "cell-2", new_source: "An id comes before a number" }, "cell 2"],
    [{ cell_id: "cell-0", new_source: "z", cell_type: "code", edit_mode: "insert" }, "a new cell 2"],
    [{ new_source: "z", cell_type: "markdown", edit_mode: "insert" }, "a new cell 1"],
    [{ cell_id: "cc", new_source: "unused", edit_mode: "delete" }, "cell 3 is deleted"],
  ]) {
    write(notebook_path, { cells, metadata: {}, nbformat: 4, nbformat_minor: 5 });
    await model.call("Read", { file_path: notebook_path });
    const { detail } = await call("NotebookEdit", { notebook_path, ...input });
    assert.equal(/^@@ .* @@ (.*)/.exec(detail)?.[1], remark);
    const [expected, at, isNew] = [sourcesOf(cells), +/\d/.exec(remark)[0] - 1, remark.includes("new")];
    expected.splice(at, isNew ? 0 : 1, applied(isNew ? "" : expected[at], detail));
    const written = JSON.parse(readFileSync(notebook_path, "utf8")).cells;
    assert.deepEqual(sourcesOf(written), expected.filter(Boolean));
    assert.equal(written.some((cell) => cell.outputs?.length), !remark.includes("cleared"));
  }
});

test("an edit that multiplies its file is refused", async (t) => {
  const { change } = await gated(t);
  const before = "a".repeat(3000);
  const input = { old_string: "a", new_string: "b".repeat(3000), replace_all: true };
  const { detail, text, after } = await change(before, input);
  assert.deepEqual([detail, String(after)], [undefined, before]);
  assert.match(text, /would make the file larger than 4 MiB/);
});

test("leave for a change covers only what was shown, and the record keeps only the call", async (t) => {
  const { model, project, inbox, call } = await gated(t);
  const file_path = join(project, "notes");
  const writing = { file_path, content: "new\n" };
  assert.match((await call("Write", writing, "always")).detail, /a new file/);
  rmSync(file_path);
  const granted = await call("Write", writing);
  assert.deepEqual([granted.detail, granted.isError], [undefined, false]);

  writeFileSync(file_path, "a day's work\n");
  await model.call("Read", { file_path });
  assert.match((await call("Write", writing, "deny")).detail ?? "", /^-a day's work$/m);

  const overtaken = await call("Write", writing, "once", () => appendFileSync(file_path, "and more\n"));
  assert.match(overtaken.text, /The file has changed since the user was shown this call/);
  assert.equal(readFileSync(file_path, "utf8"), "a day's work\nand more\n");
  assert.equal(storedBytes(inbox).includes("a day's work"), false);
});

test("a link's real target is shown, and is what a grant covers", async (t) => {
  const { project, call, made } = await gated(t);
  for (const name of ["near/deep", "far"]) mkdirSync(join(project, name), { recursive: true });
  function link(target, name) {
    rmSync(join(project, name), { force: true });
    symlinkSync(target, join(project, name));
  }
  link(join(project, "near"), "out");
  link(join(project, "near/deep"), "deep");
  const writeTo = (file_path, ...answer) => call("Write", { file_path, content: "x\n" }, ...answer);
  for (const [path, target] of [
    ["out/a", "near/a"], [`${project}/out/new/b`, "near/new/b"], ["~/../billing/out/c", "near/c"],
  ]) {
    assert.equal((await writeTo(path, "always")).subject.split("\n")[1], `(link to "${join(project, target)}")`);
    assert.equal(made(target), true);
  }
  assert.doesNotMatch((await writeTo(`${project}/deep/../d`)).subject, /link to/);
  assert.equal(made("d"), true);

  link(join(project, "far"), "out");
  assert.match((await writeTo("out/a", "deny")).subject ?? "", /link to ".*far\/a"/);
  const turned = await writeTo("out/e", "once", () => link(join(project, "near"), "out"));
  assert.deepEqual([turned.isError, made("far/a"), made("near/e")], [true, false, false]);
});
