// The npm package in a browser: defines <ask-form>, and exports the functions.

import { defineElement } from "../element/element";
import { fetchModule } from "../element/download";
import { embedder } from "../element/embedder";

embedder.module = () => {
  // Bundlers look for exactly this expression, to copy the file.
  const url = new URL("./askform.wasm.gz", import.meta.url);
  if (url.protocol.startsWith("http")) url.searchParams.set("v", VERSION);
  return fetchModule(url);
};
defineElement();

export * from "../element/api";
