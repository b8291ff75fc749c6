// The npm package in a browser: it also defines <ask-form>.

import { defineElement } from "../element/element";

export * from "./functions";

defineElement();
