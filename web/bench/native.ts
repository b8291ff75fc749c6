// The Go code outside a browser: the validator, the command and the server.

import assert from "node:assert/strict";
import { execFile, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";

import { binary, example, file, repository } from "../test/support/cli.ts";
import { overLimits, underCap } from "../test/support/limits.ts";
import { atMost, median, rounded, type Row } from "./figures.ts";

const run = (program: string, ...args: string[]): string => execFileSync(program, args, { cwd: repository, encoding: "utf8", stdio: "pipe" });

export function sizes(): Row[] {
  const lines = run("go", "test", "./web", "./server/mcpserver", "-count=1", "-v", "-run", "TestSizes").matchAll(/\.go:\d+: (.*): (\d+) bytes of (\d+)/g);
  return [...lines].map(([, name, size, budget]) => atMost(`Size: ${name}`, Number(size), Number(budget), "bytes"));
}

export function validator(): Row[] {
  const output = Array.from({ length: 9 }, () => run("go", "test", "./validator", "-run", "none", "-bench", ".", "-benchtime", "0.5s")).join("");
  const micros = (name: string): number => median([...output.matchAll(new RegExp(`^Benchmark${name}\\b\\S*\\s+\\d+\\s+([\\d.]+) ns`, "gm"))].map(([, ns]) => Number(ns) / 1000));
  const beside = (name: string): string => `the library alone ${rounded(micros(`Library${name}`))}`;
  return [
    atMost("Judging `everything.answers.json`", micros("Validate"), 25, "µs", beside("Validate")),
    atMost("Checking and compiling `everything.json`", micros("Compile"), 600, "µs", beside("Compile")),
  ];
}

export function scale(): Row[] {
  const output = run("go", "test", "./server/render", "-run", "none", "-bench", "Scale", "-benchtime", "3x");
  const steps = [...output.matchAll(/^BenchmarkScale\/(\S+?)(?:-\d+)?\s+\d+\s+(\d+) ns\/op\s+([\d.]+) growth/gm)].map(([, name, ns, growth]) => ({
    name,
    ms: Number(ns) / 1e6,
    growth: Number(growth),
  }));
  const worst = steps.toSorted((a, b) => b.growth - a.growth)[0]!;
  const slowest = steps.toSorted((a, b) => b.ms - a.ms)[0]!;
  return [
    atMost(`Time for ten times the input, worst of ${steps.length} steps`, worst.growth, 30, "times", `${worst.name}; median ${rounded(median(steps.map(({ growth }) => growth)))}`),
    { measure: "Slowest step just under a limit", figure: `${rounded(slowest.ms)} ms; ${slowest.name}` },
  ];
}

/** The median in ms. hyperfine starts a process with far less overhead than Node does. */
function wallTime(command: string[], runs: number): number {
  const report = file("");
  run("hyperfine", "--shell=none", "--ignore-failure", "--warmup=2", `--runs=${runs}`, "--export-json", report, command.map((word) => `'${word}'`).join(" "));
  return (JSON.parse(readFileSync(report, "utf8")) as { results: [{ median: number }] }).results[0].median * 1000;
}

export function command(): Row[] {
  const validate = [binary, "validate", ...["everything", "everything.answers"].map((name) => join(repository, `schema/examples/${name}.json`))];
  const report = file("");
  assert.match(run("time", "-f", "%M", "-o", report, ...validate), /"answered"/);
  const slowest = (inputs: Map<string, string[]>): [number, string] =>
    [...inputs].map(([name, files]): [number, string] => [wallTime(underCap("validate", ...files), 9), name]).sort(([a], [b]) => b - a)[0]!;
  const [[just, justName], [far, farName]] = [slowest(overLimits("just")), slowest(overLimits("far"))];
  return [
    atMost("`askform validate`, whole process", wallTime(validate, 200), 20, "ms", `\`askform help\` ${rounded(wallTime([binary, "help"], 200))}`),
    atMost("`askform validate`, peak memory", (Number(readFileSync(report, "utf8")) * 1024) / 1e6, 40, "MB"),
    atMost("Slowest refusal just over a limit, under a 256 MB cap", just, 100, "ms", justName),
    { measure: "The same, for 4 MiB far over one", figure: `${rounded(far)} ms; ${farName}` },
  ];
}

export async function server(): Promise<Row[]> {
  const log = file("");
  const child = spawn("sh", ["-c", 'exec "$0" serve 2>"$1"', binary, log]);
  let url: string | undefined;
  while (!(url = /http\S+?(?=\/?\s)/.exec(readFileSync(log, "utf8"))?.[0])) await new Promise((later) => setTimeout(later, 50));

  const body = JSON.stringify({ form: example("everything"), answers: example("everything.answers") });
  assert.match(await (await fetch(`${url}/v1/validate`, { method: "POST", body })).text(), /"answered"/);
  const resident: number[] = [];
  const sampling = setInterval(() => resident.push(Number(run("ps", "-o", "rss=", "-p", `${child.pid}`)) / 1000), 1000);
  const script = file(`wrk.method = "POST"\nwrk.body = [==[${body}]==]\n`, "lua");
  const { stdout } = await promisify(execFile)("wrk", ["-t1", "-c64", "-d30s", "-s", script, `${url}/v1/validate`]);
  clearInterval(sampling);
  child.kill();
  await once(child, "exit");

  const rate = Number(/Requests\/sec:\s*([\d.]+)/.exec(stdout)![1]);
  const errors = /(?:Socket errors|Non-2xx).*/.exec(stdout)?.[0];
  const [early, late] = [median(resident.slice(5, 10)), median(resident.slice(-5))];
  return [
    {
      measure: "`POST /v1/validate`, 64 connections, 30 s",
      figure: `${rounded(rate)} a second; ${errors ?? "no error"}; ${rounded(early)} MB early and ${rounded(late)} MB late`,
      target: "5,000 a second, no error, flat memory",
      met: rate >= 5000 && !errors && late < 1.1 * early,
    },
  ];
}
