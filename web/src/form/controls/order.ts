// The places and their buttons stay put, and the options move between them.

import { dataOf, isTaken } from "../dom";
import { asciiDigits } from "../rules/digits";
import { judgeOrder, type OrderRules } from "../rules/order";
import type { Field, Form } from "../types";

export default function order(form: Form): void {
  const { all, one } = form;
  form.useControl("[data-af-order]", (element, rules: OrderRules) => {
    const labels = dataOf<[up: string, down: string]>(element, "data-af-order");
    const places = all("li.af-box", element);
    const options = new Map(
      all("[data-af-ranked]", element).map((option) => [option.getAttribute("data-af-ranked")!, option]),
    );
    const start = [...options.keys()];
    const keep = one<Field>("input", element);
    const [proposed, changed] = all(".af-remark", element);
    let order = start;

    const arrange = (values: string[]): void => {
      order = values;
      order.forEach((value, at) => {
        const option = options.get(value)!;
        if (option.parentNode != places[at]) places[at]!.prepend(option);
        all("button", places[at]).forEach((button, down) => {
          button.ariaLabel = labels[down]!.replace("{place}", `${at + 1}`).replace(
            "{option}",
            () => one("p", option).textContent,
          );
        });
      });
      if (proposed) {
        // Once it is changed, the order is the person's, and no prefill.
        proposed.hidden = order.some((value, at) => value != start[at]);
        changed!.hidden = keep.defaultChecked = !proposed.hidden;
      }
    };

    places.forEach((place, from) => {
      all("button", place).forEach((button, down) => {
        const next = from + (down ? 1 : -1);
        const moveTo = (to: number): void => {
          if (!places[to]) return;
          keep.checked = true;
          arrange(order.toSpliced(from, 1).toSpliced(to, 0, order[from]!));
          form.refresh();
          all("button", places[to])[down]!.focus();
        };
        button.ariaDisabled = `${!places[next]}`;
        button.onclick = () => {
          moveTo(next);
        };
        button.onkeydown = (event) => {
          const to = { ArrowUp: from - 1, ArrowDown: from + 1 }[event.key] ?? parseInt(asciiDigits(event.key)) - 1;
          if (isNaN(to) || isTaken(event)) return;
          event.preventDefault();
          moveTo(to);
        };
      });
    });
    arrange(start);

    return {
      read: () => ({ order, kept: keep.checked }),
      write(entry) {
        keep.checked = entry.kept!;
        arrange(entry.order!);
      },
      judge: (entry) => judgeOrder(entry, rules),
    };
  });
}
