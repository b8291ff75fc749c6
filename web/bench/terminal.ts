// The terminal's face: the time to its first frame, and a key in a long review.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync } from "node:fs";
import { join } from "node:path";

import { binary, example, file, scratch } from "../test/support/cli.ts";
import { diff, reviewOf } from "../test/support/documents.ts";
import { measured, median, type Row } from "./figures.ts";
import { run } from "./run.ts";

const rounds = 21;

/** From the start of `script`, which makes the pseudo-terminal, until the frame's last line has been written. */
async function firstFrame(form: string, home: string): Promise<number> {
  const start = performance.now();
  const child = spawn(
    "script",
    ["-qec", `stty cols 100 rows 40; exec '${binary}' ask '${form}' --in terminal`, "/dev/null"],
    {
      env: { PATH: process.env.PATH, ASKFORM_HOME: home, TERM: "xterm-256color" },
    },
  );
  let shown = "";
  while (!shown.includes("Ctrl-C")) shown += String(await once(child.stdout, "data"));
  const time = performance.now() - start;
  child.stdout.resume();
  child.stdin.write("\x03");
  await once(child, "exit");
  return time;
}

export async function terminal(): Promise<Row[]> {
  const rows: Row[] = [];
  for (const [name, form] of [
    ["`everything.json`", example("everything")],
    ["a diff of 5,000 lines", reviewOf(diff(5000))],
  ] as [string, object][]) {
    const [path, home, times] = [file(form), mkdtempSync(join(scratch, "inbox-")), [] as number[]];
    for (let i = 0; i < rounds; i++) times.push(await firstFrame(path, home));
    rows.push(measured(`First frame in a terminal: ${name}`, median(times), "ms"));
  }
  const [, twoKeys] = /([\d.]+) ns\/op/.exec(
    run("go", "test", "./internal/terminal/face", "-run", "none", "-bench", "Key"),
  )!;
  return [...rows, measured("A key in a comment on that diff", Number(twoKeys) / 2e6, "ms")];
}
