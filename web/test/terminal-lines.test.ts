// What is pasted or dropped into a terminal that asks line by line.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { example, formOf, scratch } from "./support/cli.ts";
import { prompt } from "./support/prompt.ts";

const lineByLine = (t) => prompt(t, { env: { ACCESSIBLE: "1" }, rows: 100 });

test("a secret of several lines stays whole, in however many pieces it comes, and a stray one is no note", async (t) => {
  const pieces = ["-----BEGIN KEY-----\n", "\n", "b3Blbg\nAAAA", "BBBB\n-----END KEY-----\n"];
  const terminal = await lineByLine(t);
  const done = await terminal.ask(formOf({ id: "key", type: "secret" }, { id: "codes", type: "secret" }));
  for (const piece of pieces) await terminal.paste(piece);
  await terminal.shows(/Question codes[^]*not shown/);
  await terminal.paste("one\ntwo\nthree");
  await terminal.shows("End your answer with an empty line.");
  await terminal.press("Enter", "", "", "Enter");
  await terminal.shows("`submit`");
  await terminal.send("npm_Zq7");
  await terminal.shows("was not kept");
  await terminal.send("note: thanks");
  await terminal.shows("Note: thanks");
  await terminal.send("submit");
  const { responses, note } = await done();
  const saved = [responses.key, responses.codes].map(({ path }) => readFileSync(path, "utf8"));
  assert.deepEqual([...saved, note], [pieces.join(""), "one\ntwo\nthree\n", "thanks"]);
});

test("dropped paths lose their quotes", async (t) => {
  const paths = ["rye bread.md", "$5 rolls.md"].map((name) => join(scratch, name));
  for (const path of paths) writeFileSync(path, "text");
  const terminal = await lineByLine(t);
  const done = await terminal.ask(formOf(
    { id: "path", type: "text_input", path_kind: "file" },
    { id: "files", type: "file", max_items: 2 },
  ));
  await terminal.send(`'${paths[0]}' `);
  await terminal.shows("Question files");
  await terminal.send(`${paths[0].replaceAll(" ", "\\ ")} "${paths[1].replace("$", "\\$")}" `);
  await terminal.press("Enter");
  await terminal.shows("Type `submit`");
  await terminal.send("submit");
  const { responses } = await done();
  assert.deepEqual([responses.path, responses.files.map(({ path }) => path)], [paths[0], paths]);
});

test("rows that are refused are kept, and only the cell at fault is asked again", async (t) => {
  const terminal = await lineByLine(t);
  const done = await terminal.ask(example("rows"));
  await terminal.send("Rye | 2 | sliced");
  await terminal.send("Spelt | 3 lb");
  await terminal.press("Enter");
  await terminal.shows("Row 2, “Weight”: Enter a number, in kg.");
  await terminal.send("1.5");
  await terminal.shows("Type `submit`");
  await terminal.send("submit");
  assert.deepEqual((await done()).responses.order, [{ item: "Rye", weight: 2, cut: "Sliced" }, { item: "Spelt", weight: 1.5 }]);
});

test("a range holds across questions, and an empty line leads back to its start", async (t) => {
  const terminal = await lineByLine(t);
  const done = await terminal.ask(formOf({ id: "from", type: "date" }, { id: "to", type: "date", not_before: "from" }));
  await terminal.send("2028-03-05");
  await terminal.shows("Question to");
  await terminal.send("2027-03-09");
  await terminal.shows("Enter 5 March 2028 or a later date.");
  await terminal.press("Enter");
  await terminal.shows("So far: 2028-03-05");
  await terminal.send("2027-03-05");
  await terminal.shows("Type `submit`");
  await terminal.send("submit");
  assert.deepEqual((await done()).responses, { from: "2027-03-05", to: "2027-03-09" });
});
