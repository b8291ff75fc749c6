// The npm package in Node.js: the functions, and no element.

import { readFile } from "node:fs/promises";

import { embedder } from "../element/embedder";

embedder.module = async () => new Blob([await readFile(new URL("./askform.wasm.gz", import.meta.url))]).stream();

export * from "../element/api";
