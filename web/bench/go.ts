// The figures that Go's own tests and benchmarks give.

import { measured, median, rounded, type Row } from "./figures.ts";
import { run } from "./run.ts";

export function sizes(): Row[] {
  const lines = run("go", "test", "./web", "./server/mcpserver", "-count=1", "-v", "-run", "TestSizes").matchAll(
    /\.go:\d+: (.*): (\d+) bytes of (\d+)/g,
  );
  return [...lines].map(([, name, size]) => measured(`Size: ${name}`, Number(size), "bytes"));
}

export function validator(): Row[] {
  const output = Array.from({ length: 9 }, () =>
    run("go", "test", "./validator", "-run", "none", "-bench", ".", "-benchtime", "0.5s"),
  ).join("");
  const micros = (name: string): number =>
    median(
      [...output.matchAll(new RegExp(`^Benchmark${name}\\b\\S*\\s+\\d+\\s+([\\d.]+) ns`, "gm"))].map(
        ([, ns]) => Number(ns) / 1000,
      ),
    );
  // attune-forms is no part of the run. On one machine it took this share of the library's time.
  const row = (measure: string, name: string, attuneShare: number): Row => {
    const [ours, library] = [micros(name), micros(`Library${name}`)];
    const beside = `${rounded(ours)} µs, and the library alone ${rounded(library)}; ` +
      `attune-forms would take ${attuneShare}`;
    return measured(measure, ours / library, "of the library's time", beside);
  };
  return [
    row("Checking `everything.answers.json`", "Validate", 1),
    row("Checking and compiling `everything.json`", "Compile", 0.35),
  ];
}

export function scale(): Row[] {
  const output = run("go", "test", "./server/render", "-run", "none", "-bench", "Scale", "-benchtime", "3x");
  const steps = [...output.matchAll(/^BenchmarkScale\/(\S+?)(?:-\d+)?\s+\d+\s+(\d+) ns\/op\s+([\d.]+) growth/gm)].map(
    ([, name, ns, growth]) => ({
      name,
      ms: Number(ns) / 1e6,
      growth: Number(growth),
    }),
  );
  const worst = steps.toSorted((a, b) => b.growth - a.growth)[0]!;
  const slowest = steps.toSorted((a, b) => b.ms - a.ms)[0]!;
  return [
    measured(
      `Time for ten times the input, worst of ${steps.length} steps`,
      worst.growth,
      "times",
      `${worst.name}; median ${rounded(median(steps.map(({ growth }) => growth)))}`,
    ),
    { measure: "Slowest step just under a limit", figure: `${rounded(slowest.ms)} ms; ${slowest.name}` },
  ];
}
