// askform.js: defines <ask-form>, and the global askform.

import * as api from "./element/api";
import { download, embedded } from "./element/download";
import { defineElement } from "./element/element";
import { embedder } from "./element/embedder";

const scriptURL = (document.currentScript as HTMLScriptElement | null)?.src;
embedder.module ??= () => (scriptURL ? download(scriptURL) : embedded());

// Each linked fragment on a page loads this script again. An element may have the id "askform".
if (!Object.hasOwn(window, "askform")) Object.assign(window, { askform: { ...api } });
defineElement();
