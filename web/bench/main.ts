// make bench: measures one thing at a time, and prints the table of docs/performance.md.

import { cpus } from "node:os";

import type { Row } from "./figures.ts";
import { firstAnswer } from "./first-answer.ts";
import { keystrokes } from "./keystrokes.ts";
import { memory } from "./memory.ts";
import { command, scale, server, sizes, validator } from "./native.ts";

const parts: Record<string, () => Row[] | Promise<Row[]>> = { sizes, firstAnswer, keystrokes, memory, validator, command, server, scale };
const only = new RegExp(process.env.ONLY ?? "");

console.log(`${cpus().length} cores, ${cpus()[0]?.model}\n\n| Measure | Figure | Target | Met |\n|---|---|---|---|`);
for (const [name, measureAll] of Object.entries(parts)) {
  for (const { measure, figure, target = "", met } of only.test(name) ? await measureAll() : []) {
    console.log(`| ${measure} | ${figure} | ${target} | ${met === undefined ? "" : met ? "Yes" : "**No**"} |`);
  }
}
