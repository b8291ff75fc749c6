// What the stand-in for a model says. It can only book a dinner.

import type { Form, ToolResult } from "askform";

export interface Turn {
  text: string;
  forms?: object[];
}

const dinner: Form = {
  title: "Team dinner",
  fields: [
    { id: "guests", type: "number", text: "How many are coming?", minimum: 2, maximum: 12, integer: true },
    {
      id: "place",
      type: "decision",
      text: "Where shall we eat?",
      options: [
        { label: "Trattoria", description: "Five minutes away, and loud" },
        { label: "Garden", description: "Quiet, and a short tram ride" },
      ],
      recommended: "Garden",
      rationale: "You will want to hear each other.",
    },
    { id: "diets", type: "text_input", text: "Any diets to mind?", required: false },
  ],
};

const goAhead = (details: string): Form => ({
  title: "Booking",
  fields: [
    {
      id: "book",
      type: "confirm",
      text: `Book ${details}?`,
      consequences: [{ label: "A deposit of €40 is charged", severity: "medium" }],
    },
  ],
});

/** The slip is `choices`, for `options`. */
const badForm = { title: "Dinner", fields: [{ id: "place", type: "decision", text: "Where?", choices: ["Garden"] }] };

export function afterMessage(text: string): Turn {
  if (text.includes("taxi")) return { text: "Let's plan a dinner and a ride.", forms: [dinner, goAhead("a taxi")] };
  return { text: "Let's plan a dinner.", forms: [text.includes("slip") ? badForm : dinner] };
}

/** Of several results, it reads only the last. */
export function afterResult(form: Form, result: ToolResult): Turn {
  switch (result.status) {
    case "answered": {
      const { book, place, guests } = result.responses;
      if (book) return { text: book == "Approve" ? "It is booked." : "I have booked nothing." };
      return { text: "One last check.", forms: [goAhead(`the ${place} for ${guests}`)] };
    }
    case "invalid": {
      if (result.stage == "definition") return { text: "That form was wrong. Here it is, mended.", forms: [dinner] };
      const fields = form.fields?.map((field) => ({ ...field, default: result.accepted?.[field.id] }));
      return { text: `That will not do yet: ${result.problems.join("; ")}`, forms: [{ ...form, fields }] };
    }
    case "unanswered":
      return { text: `I am only a script, with nothing to say to “${result.message}”. Shall we go on?`, forms: [form] };
    default:
      return { text: "I have booked nothing." };
  }
}
