// Stands in for a model: it asks two forms in turn, and then sums up.

import type { Form } from "../../../npm/index";

export interface AgentMessage {
  text: string;
  form?: Form;
}

const where: Form = {
  title: "Release 2.4",
  fields: [
    {
      id: "target",
      type: "decision",
      text: "Where should it go first?",
      options: [
        { label: "Staging", description: "Nobody outside the team sees it." },
        { label: "Canary", description: "One in twenty customers gets it." },
      ],
      recommended: "Staging",
    },
  ],
};

const when: Form = {
  title: "The announcement",
  fields: [
    {
      id: "channels",
      type: "multi_select",
      text: "Who should hear of it?",
      options: ["Engineering", "Support", "Sales"],
    },
    { id: "headline", type: "text_input", text: "What is the headline?", max_length: 60 },
  ],
};

/** What the agent says next, given the answers to each form so far. A form that was not answered has none. */
export function nextMessage(answers: (Record<string, unknown> | undefined)[]): AgentMessage {
  if (answers.includes(undefined)) return { text: "I have no answer to act on, so I will leave the release alone." };
  const { target, channels, headline } = Object.assign({}, ...answers) as {
    target: string;
    channels: string[];
    headline: string;
  };
  if (answers.length == 0) return { text: "The build is green. I have one question before I release it.", form: where };
  if (answers.length == 1) return { text: `${target} it is.`, form: when };
  return { text: `I will release to ${target}, and tell ${new Intl.ListFormat("en").format(channels)}: “${headline}”` };
}
