// askform validate as a whole process: on good input, and over the limits.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";

import { binary, file, repository } from "../test/support/cli.ts";
import { atLimits, overLimits, underCap } from "../test/support/limits.ts";
import { measured, rounded, type Row } from "./figures.ts";
import { run } from "./run.ts";

/** The median in ms. hyperfine starts a process with far less overhead than Node does. */
function wallTime(command: string[], runs: number): number {
  const report = file("");
  run(
    "hyperfine",
    "--shell=none",
    "--ignore-failure",
    "--warmup=2",
    `--runs=${runs}`,
    "--export-json",
    report,
    command.map((word) => `'${word}'`).join(" "),
  );
  return (JSON.parse(readFileSync(report, "utf8")) as { results: [{ median: number }] }).results[0].median * 1000;
}

export function command(): Row[] {
  const validate = [
    binary,
    "validate",
    ...["everything", "everything.answers"].map((name) => join(repository, `schema/examples/${name}.json`)),
  ];
  const report = file("");
  assert.match(run("time", "-f", "%M", "-o", report, ...validate), /"answered"/);
  const slowest = (inputs: Map<string, string[]>): [number, string] =>
    [...inputs]
      .map(([name, files]): [number, string] => [wallTime(underCap("validate", ...files), 9), name])
      .sort(([a], [b]) => b - a)[0]!;
  const [[just, justName], [far, farName]] = [slowest(overLimits("just")), slowest(overLimits("far"))];
  return [
    measured(
      "`askform validate`, whole process",
      wallTime(validate, 200),
      "ms",
      `\`askform help\` ${rounded(wallTime([binary, "help"], 200))}`,
    ),
    measured("`askform validate`, peak memory", (Number(readFileSync(report, "utf8")) * 1024) / 1e6, "MB"),
    measured("Slowest refusal just over a limit, under a 256 MB cap", just, "ms", justName),
    { measure: "The same, for 4 MiB far over one", figure: `${rounded(far)} ms; ${farName}` },
  ];
}

const surfaces = ["widget", "page", "askuser", "elicit", "elicit --protocol 2025-06-18", "acp", "text", "schema"];

/** Draws each of the largest forms on each surface, under the cap. */
export function largest(): Row[] {
  const report = file("");
  const runs = [...atLimits()].flatMap(([name, form]) =>
    surfaces.map((to) => {
      const { status, stdout } = spawnSync(
        "time",
        ["-f", "%M %U %S", "-o", report, ...underCap("render", form, "--to", ...to.split(" "))],
        { maxBuffer: 256 << 20 },
      );
      assert.equal(status, 0, `${name}, ${to}`);
      const [kilobytes = 0, user = 0, system = 0] = readFileSync(report, "utf8").split(" ").map(Number);
      return {
        name: `${name}, ${to}`,
        memory: (kilobytes * 1024) / 1e6,
        payload: stdout.length / 1e6,
        cpu: (user + system) * 1000,
      };
    }),
  );
  const worst = (key: "memory" | "payload" | "cpu"): (typeof runs)[number] =>
    runs.toSorted((a, b) => b[key] - a[key])[0]!;
  return [
    measured(
      `Peak memory to draw a largest form, worst of ${runs.length}`,
      worst("memory").memory,
      "MB",
      worst("memory").name,
    ),
    { measure: "Its largest payload", figure: `${rounded(worst("payload").payload)} MB; ${worst("payload").name}` },
    { measure: "Its most CPU time", figure: `${rounded(worst("cpu").cpu)} ms; ${worst("cpu").name}` },
  ];
}
