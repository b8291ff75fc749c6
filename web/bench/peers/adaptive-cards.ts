import { AdaptiveCard } from "adaptivecards";
import "adaptivecards/dist/adaptivecards.css";

import { name, plan, platforms, seats } from "./questions.ts";

const choices = (options: string[]): object[] => options.map((value) => ({ title: value, value }));

const card = new AdaptiveCard();
card.parse({
  type: "AdaptiveCard",
  version: "1.5",
  body: [
    {
      type: "Input.ChoiceSet",
      id: "plan",
      label: plan.text,
      style: "expanded",
      isRequired: true,
      choices: choices(plan.options),
    },
    {
      type: "Input.ChoiceSet",
      id: "platforms",
      label: platforms.text,
      isMultiSelect: true,
      choices: choices(platforms.options),
    },
    { type: "Input.Text", id: "name", label: name.text, isRequired: true },
    { type: "Input.Number", id: "seats", label: seats.text, min: seats.minimum, max: seats.maximum },
  ],
  actions: [{ type: "Action.Submit", title: "Submit" }],
});
document.querySelector("main")!.append(card.render()!);
