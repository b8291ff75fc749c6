import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { posix } from "node:path";
import { test } from "node:test";

import ts from "typescript";

const sources = new URL("../src/", import.meta.url);

/** Those of types count too. */
function importsOf(file: string): string[] {
  const { importedFiles } = ts.preProcessFile(readFileSync(new URL(`${file}.ts`, sources), "utf8"));
  return importedFiles.map(({ fileName }) => posix.join(posix.dirname(file), fileName));
}

test("no file of web/src imports itself, by any route", () => {
  const names = readdirSync(sources, { recursive: true, encoding: "utf8" }).filter((name) => name.endsWith(".ts"));
  const unvisited = new Set(names.map((name) => name.replaceAll("\\", "/").replace(/\.ts$/, "")));
  assert.ok(unvisited.has("element/element"));
  const visit = (file: string, route: string[]): void => {
    assert.ok(!route.includes(file), [...route.slice(route.indexOf(file)), file].join(" imports "));
    if (!unvisited.delete(file)) return;
    for (const imported of importsOf(file)) visit(imported, [...route, file]);
  };
  for (const file of unvisited) visit(file, []);
});
