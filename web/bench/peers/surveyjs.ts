import { Model } from "survey-core";
import "survey-core/survey-core.fontless.css";
import { renderSurvey } from "survey-js-ui";

import { name, plan, platforms, seats } from "./questions.ts";

const survey = new Model({
  elements: [
    { type: "radiogroup", name: "plan", title: plan.text, isRequired: true, choices: plan.options },
    { type: "checkbox", name: "platforms", title: platforms.text, choices: platforms.options },
    { type: "text", name: "name", title: name.text, isRequired: true },
    { type: "text", name: "seats", title: seats.text, inputType: "number", min: seats.minimum, max: seats.maximum },
  ],
});
renderSurvey(survey, document.querySelector("main")!);
