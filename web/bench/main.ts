// make bench: measures one thing at a time, and prints the figures of docs/performance.md.

import { cpus } from "node:os";

import { command, largest } from "./command.ts";
import { content } from "./content.ts";
import type { Row } from "./figures.ts";
import { firstAnswer, throttled } from "./first-answer.ts";
import { scale, sizes, validator } from "./go.ts";
import { inbox } from "./inbox.ts";
import { keystrokes } from "./keystrokes.ts";
import { memory } from "./memory.ts";
import { review } from "./review.ts";
import { server } from "./server.ts";
import { terminal } from "./terminal.ts";
import { upload } from "./upload.ts";
import { wait } from "./wait.ts";

const parts: Record<string, () => Row[] | Promise<Row[]>> = {
  sizes, wait, firstAnswer, throttled, keystrokes, content, review, memory,
  validator, command, largest, server, scale, inbox, upload, terminal,
};
const only = new RegExp(process.env.ONLY ?? "");

console.log(`${cpus().length} cores, ${cpus()[0]?.model}\n\n| Measure | Figure |\n|---|---|`);
for (const [name, measureAll] of Object.entries(parts)) {
  for (const { measure, figure } of only.test(name) ? await measureAll() : []) {
    console.log(`| ${measure} | ${figure} |`);
  }
}
