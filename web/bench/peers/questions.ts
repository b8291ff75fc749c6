// The four questions that every page asks. plain.html spells them out.

export const plan = { text: "Which plan?", options: ["Free", "Team", "Company"] };
export const platforms = { text: "Which platforms?", options: ["Linux", "macOS", "Windows", "Web"] };
export const name = { text: "What is the project called?" };
export const seats = { text: "How many seats?", minimum: 1, maximum: 10 };
