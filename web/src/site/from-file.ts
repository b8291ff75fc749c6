// A page opened as a file may not fetch its module, but may load it as a script.

import { fromBase64 } from "../element/download";
import { embedder } from "../element/embedder";
import { loadText } from "./load-text";

if (location.protocol == "file:") embedder.module = async () => fromBase64(await loadText("askform.wasm.js", "module"));
