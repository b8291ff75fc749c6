// A decision as a model would type it into show_widget for each peer: the same words, the
// library from a CDN, and the least script that sends the answer to the chat.

interface Decision {
  title: string;
  description: string;
  fields: [
    {
      id: string;
      text: string;
      options: string[];
      recommended: string;
      rationale: string;
      option_notes: Record<string, string>;
    },
  ];
}

function choicesOf({ fields: [question] }: Decision, textKey: string): object[] {
  return question.options.map((value) => ({
    value,
    [textKey]: `${value}${value == question.recommended ? " (recommended)" : ""}: ${question.option_notes[value]}`,
  }));
}

export function survey(form: Decision, cdn: string): string {
  const [{ id, text, rationale }] = form.fields;
  const question = { type: "radiogroup", name: id, title: text, description: rationale, isRequired: true };
  const elements = [{ ...question, choices: choicesOf(form, "text") }];
  const json = JSON.stringify({ title: form.title, description: form.description, elements });
  return (
    `<link rel=stylesheet href="${cdn}/npm/survey-core@2.5.38/survey-core.fontless.min.css"><div id=f></div>` +
    `<script src="${cdn}/npm/survey-core@2.5.38/survey.core.min.js"></script>` +
    `<script src="${cdn}/npm/survey-js-ui@2.5.38/survey-js-ui.min.js"></script>` +
    `<script>s=new Survey.Model(${json});s.onComplete.add(()=>sendPrompt(JSON.stringify(s.data)));s.render(f)</script>`
  );
}

export function adaptiveCard(form: Decision, cdn: string): string {
  const [{ id, text, rationale }] = form.fields;
  const question = { type: "Input.ChoiceSet", id, label: text, style: "expanded", isRequired: true, wrap: true };
  const json = JSON.stringify({
    type: "AdaptiveCard",
    version: "1.5",
    body: [
      { type: "TextBlock", text: form.title, style: "heading" },
      { type: "TextBlock", text: form.description, wrap: true },
      { ...question, choices: choicesOf(form, "title") },
      { type: "TextBlock", text: rationale, wrap: true },
    ],
    actions: [{ type: "Action.Submit", title: "Submit" }],
  });
  const folder = `${cdn}/npm/adaptivecards@3.0.6/dist`;
  return (
    `<link rel=stylesheet href="${folder}/adaptivecards.css"><div id=f></div>` +
    `<script src="${folder}/adaptivecards.min.js"></script>` +
    `<script>c=new AdaptiveCards.AdaptiveCard();c.onExecuteAction=a=>sendPrompt(JSON.stringify(a.data));` +
    `c.parse(${json});f.append(c.render())</script>`
  );
}
