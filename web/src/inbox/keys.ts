// The page's own keys, and its guard against those that were meant for the form before.

import { byId } from "./parts";
import { focusView, show } from "./views";

/** A key or a click within this time of a form's opening was meant for the one before. */
export const strayMs = 500;
/** A person who has typed a character within this time is still typing. */
const typingMs = 2000;

const stage = byId("stage");
const queue = byId("queue");
let typed = -Infinity;
/** Whether the key now down follows others, so that a slash is part of a text. */
let wasTyping = false;
let opened = -Infinity;

export const isTyping = (): boolean => performance.now() - typed < typingMs;

/** What was typed so far has reached its end, as with an answer. */
export function endTyping(): void {
  typed = -Infinity;
}

export function guardOpening(): void {
  opened = performance.now();
}

addEventListener(
  "keydown",
  (event) => {
    wasTyping = isTyping();
    if (/^\S$/u.test(event.key) || event.isComposing) typed = performance.now();
    if (!["Enter", " "].includes(event.key)) {
      opened = -Infinity;
    } else if (performance.now() - opened < strayMs && stage.contains(event.target as Node)) {
      event.preventDefault();
      event.stopPropagation();
    }
  },
  true,
);
stage.onpointerdown = () => (opened = -Infinity);

addEventListener("keydown", (event) => {
  if (event.defaultPrevented || event.isComposing || event.ctrlKey || event.metaKey || event.altKey) return;
  const target = event.target as HTMLElement;
  const rows = [...queue.querySelectorAll("button")].filter((row) => row.offsetParent);
  const at = rows.findIndex((row) => row == target);
  const rightward = document.dir == "rtl" ? -1 : 1;
  const to = { ArrowDown: at + 1, ArrowRight: at + rightward, ArrowUp: at - 1, ArrowLeft: at - rightward, Home: 0, End: rows.length - 1 }[event.key];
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
