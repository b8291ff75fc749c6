// Documents of the sizes that agents bring.

/** A plan of about so many lines, with every kind of block. */
export const plan = (lines) =>
  Array.from({ length: lines / 20 }, (_, i) => [
    `## Stage ${i + 1}`, "", `Move **part ${i + 1}** of the export to the worker, and keep \`export_${i}\` as it is`, "until the old path has had no traffic for a week.", "",
    "- [x] Measure it", "- [ ] Change it", "  1. In staging", "", "| Step | Risk |", "|---|---|", "| Copy | Low |", "| Switch | See <https://example.com/runbook> |", "",
    "```go", `func stage${i}(ctx context.Context) error { return worker.Run(ctx, "a line that is wider than any phone") }`, "```", "", "> Can be undone.", "",
  ].join("\n")).join("\n");

/** A diff of so many lines, a hundred to a file. */
export const diff = (lines) =>
  Array.from({ length: lines / 100 }, (_, file) => [
    `diff --git a/pkg/file${file}.go b/pkg/file${file}.go`, `--- a/pkg/file${file}.go`, `+++ b/pkg/file${file}.go`, "@@ -201,64 +201,64 @@",
    ...Array.from({ length: 96 }, (_, i) => `${" -+"[i % 3]}\tvalue${file}_${i} := compute(ctx, "a line that is wider than any phone", ${i})`),
  ].join("\n")).join("\n");

export const reviewOf = (content) => ({ title: "Review", fields: [{ id: "r", type: "review", text: "Is this right?", content }] });
