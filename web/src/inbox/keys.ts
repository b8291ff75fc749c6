// The page's own keys, and its guard against those that were meant for the form before.

import { say } from "../words";
import { byId, make } from "./parts";
import { focusView, show } from "./views";

const stage = byId("stage");
const queue = byId("queue");
const notice = Object.assign(make("p", "notice"), { role: "alert" });
/** Whether the last thing that the person did was to press Enter or Space, or to type a part of a text. */
let pressed = false;
let typing = false;
/** Whether the key now down follows others, so that a slash is part of a text. */
let wasTyping = false;
/** Whether Enter and Space may still be meant for what came before the open form. */
let guarded = false;

export const isTyping = (): boolean => typing;

/** What was typed so far has reached its end, as with an answer. */
export function endTyping(): void {
  typing = false;
}

/** Guards a form that opens after such a key, or in another's place, until some other key or a click. */
export function guardOpening(replacesAnother = false): void {
  guarded ||= pressed || typing || replacesAnother;
  notice.remove();
}

function endGuard(): void {
  guarded = false;
  notice.remove();
}

addEventListener(
  "keydown",
  (event) => {
    if (event.key == "Shift") return;
    wasTyping = typing;
    typing = /^\S$/u.test(event.key) || event.isComposing || (typing && /^( |Backspace|Dead)$/.test(event.key));
    pressed = ["Enter", " "].includes(event.key);
    if (!pressed) {
      endGuard();
    } else if (guarded && stage.contains(event.target as Node)) {
      event.preventDefault();
      event.stopPropagation();
      notice.textContent = say("inbox.stray_key");
      stage.after(notice);
    }
  },
  true,
);
addEventListener("pointerdown", () => {
  pressed = typing = false;
  endGuard();
});
addEventListener("blur", () => (pressed = typing = false));

addEventListener("keydown", (event) => {
  if (event.defaultPrevented || event.isComposing || event.ctrlKey || event.metaKey || event.altKey) return;
  const target = event.target as HTMLElement;
  const rows = [...queue.querySelectorAll("button")].filter((row) => row.offsetParent);
  const at = rows.findIndex((row) => row == target);
  const rightward = document.dir == "rtl" ? -1 : 1;
  const to = {
    ArrowDown: at + 1,
    ArrowRight: at + rightward,
    ArrowUp: at - 1,
    ArrowLeft: at - rightward,
    Home: 0,
    End: rows.length - 1,
  }[event.key];
  if (at >= 0 && to !== undefined) {
    rows[to]?.focus();
  } else if (event.key == "Escape" && !(target instanceof HTMLInputElement && target.value)) {
    if (byId("side").contains(target)) focusView();
    else (rows.find((row) => !row.tabIndex) ?? byId("views").querySelector("button"))?.focus();
  } else if (event.key == "/" && !target.matches("input,select,ask-form") && !wasTyping) {
    show("history");
    focusView();
  } else {
    return;
  }
  event.preventDefault();
});
