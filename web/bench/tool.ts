// What the exported tool adds to each request to a model.

import { encode } from "gpt-tokenizer/encoding/o200k_base";

import { tool as definition } from "../dist/npm-node.js";
import { measured, type Row } from "./figures.ts";

export const tool = (): Row[] => [measured("The exported tool", encode(JSON.stringify(definition)).length, "tokens")];
