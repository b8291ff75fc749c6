// The npm package on a server: the functions and the tool, and no element.

import { fromBase64 } from "../element/download";
import { embedder } from "../element/embedder";

// The module comes as a script, because bundlers and development servers move this file, and not all of
// them take along a file that lay beside it. Every one follows an import.
embedder.module = async () => fromBase64((await import("./askform.wasm.js")).default);

export const tool = TOOL;

export * from "../element/api";
export * from "./calls";
