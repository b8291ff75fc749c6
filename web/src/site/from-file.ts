// A page opened as a file may not fetch its module, but may load it as a script.

import { fromBase64 } from "../element/download";
import { embedder } from "../element/embedder";

if (location.protocol == "file:") {
  embedder.module = () =>
    new Promise((resolve, reject) => {
      const script = document.createElement("script");
      script.src = "askform.wasm.js";
      script.onload = () => {
        resolve(fromBase64(script.dataset.module!));
        script.remove();
      };
      script.onerror = () => {
        reject(new Error("askform.wasm.js is missing"));
      };
      document.head.append(script);
    });
}
