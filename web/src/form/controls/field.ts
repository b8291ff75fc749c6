// What the shapes that are typed share.

import type { Control, Field, Form } from "../types";

export const fieldIn = ({ one }: Form, question: HTMLElement): Omit<Control, "judge"> => {
  const field = one<Field>("[name]", question);
  return {
    read: () => ({ text: field.value }),
    write(entry) {
      field.value = entry.text!;
    },
  };
};
