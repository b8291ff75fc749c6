import Form from "@rjsf/core";
import validator from "@rjsf/validator-ajv8";
import { createElement } from "react";
import { createRoot } from "react-dom/client";

import { name, plan, platforms, seats } from "./questions.ts";

const schema = {
  type: "object",
  required: ["plan", "name"],
  properties: {
    plan: { title: plan.text, type: "string", enum: plan.options },
    platforms: {
      title: platforms.text,
      type: "array",
      uniqueItems: true,
      items: { type: "string", enum: platforms.options },
    },
    name: { title: name.text, type: "string" },
    seats: { title: seats.text, type: "number", minimum: seats.minimum, maximum: seats.maximum },
  },
};
const uiSchema = { plan: { "ui:widget": "radio" }, platforms: { "ui:widget": "checkboxes" } };
createRoot(document.querySelector("main")!).render(createElement(Form, { schema, uiSchema, validator }));
