import type { Form } from "./types";

/**
 * A first click may move what lies under the pointer, so the second half of a double
 * click is meant for nothing. A button that is made to be clicked again judges for itself.
 */
export function guardPointer({ card }: Form): void {
  card.addEventListener(
    "click",
    (event) => {
      if (event.detail > 1 && !(event.target as Element).matches(".af-repeats")) {
        event.preventDefault();
        event.stopPropagation();
      }
    },
    true,
  );
}
