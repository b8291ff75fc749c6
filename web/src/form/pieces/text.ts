/*! piece af-text */

import { rule } from "../rule";

rule(".af-text[required]", (field) => (field.value.trim() ? "" : "Enter an answer."));
