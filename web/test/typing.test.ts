// Generated sentences, typed at any speed from any focus: nothing is lost, and nothing is picked.

import assert from "node:assert/strict";

import { formOf } from "./support/cli.ts";
import { onBothEngines } from "./support/host.ts";

const choices = formOf(
  { id: "one", type: "decision", options: ["p", "q", "r"], recommended: "q", allow_other: true },
  { id: "many", type: "multi_select", options: [..."abcdefghijkl"], allow_other: true, default: ["b"] },
  { id: "pods", type: "single_select", options: ["1", "5", "10", "300"], default: "5" },
  { id: "order", type: "ranking", options: ["p", "q", "r"] },
  { id: "rows", type: "assumption_review", assumptions: [{ label: "a" }], suggested: { a: "accept" } },
  { id: "sure", type: "confirm", consequences: [{ label: "c" }] },
  { id: "plan", type: "review", content: "one\n\ntwo" },
);
/** The number of Other or Edit, by the name of its options. */
const ownNumbers = { "one": "4", "many": "13", "rows.0": "2" };

function sentences(seed) {
  let state = seed;
  const below = (n) => (state = (state * 48271) % 0x7fffffff) % n;
  const oneOf = (list) => list[below(list.length)];
  const shortcut = () => oneOf(["y", "Y", below(15), below(15), below(400)]) + oneOf([" ", " ", ", ", "."]);
  return { below, next: () => Array.from({ length: below(3) }, shortcut).join("") + oneOf(["days", "yes 2", "or 3", "Why?"]) };
}

/** For the page, where any pause then seems to lie between two keys. */
const scrambleClocks = `{
  let [now, keys] = [0, 0];
  addEventListener("keydown", () => (now += [0, 60000, 200, 0, 700][++keys % 5]), true);
  Object.defineProperty(Event.prototype, "timeStamp", { get: () => now });
  performance.now = () => now;
}; 0`;

const held = (form) =>
  form.element.evaluate(({ shadowRoot }) => {
    const [toggles, ranked, boxes] = ["input", "ol p", "textarea:not([readonly])"].map((selector) => [...shadowRoot.querySelectorAll(selector)]);
    return {
      picks: toggles.map(({ checked }) => +checked).join("") + ranked.map(({ textContent }) => textContent).join(""),
      note: boxes.pop().value,
      words: boxes.map(({ value }) => value).join(""),
    };
  });

onBothEngines("a sentence lands whole in the note, or in Other once that is picked", choices, async (form, engine) => {
  const { below, next } = sentences(+(process.env.SEED ?? 1) + engine.length);
  await form.frame.evaluate(scrambleClocks);
  const stops = await form.element.locator("input:not([type=search]), button, summary").filter({ visible: true }).elementHandles();
  assert.ok(stops.length > 35);
  for (const stop of stops) {
    const { name, isOwn, isToggle } = await stop.evaluate((node) => {
      node.focus();
      const toggles = [...node.closest("fieldset")?.querySelectorAll("input[name]") ?? []];
      const own = node.name == "rows.0" ? toggles[1] : toggles.at(-1);
      return { name: node.name, isOwn: node == own, isToggle: toggles.includes(node) };
    });
    const own = ownNumbers[name];
    const text = next();
    // These very keys are how a person picks Other and writes in it, so then it is picked first.
    const picksOwn = own && !isOwn && (new RegExp(`^${own}|${own}\\d`).test(text) || !below(4));
    const inBox = picksOwn || (own && isOwn);
    const before = await held(form);
    await form.page.keyboard.type((picksOwn ? own : "") + (isToggle && !inBox && !below(4) ? " " : "") + text);
    const after = await held(form);
    const what = `"${text}" on ${name || "a button"}`;
    if (inBox) assert.deepEqual([after.words, after.note], [text, ""], what);
    else assert.deepEqual(after, { ...before, note: text }, what);
    await form.page.keyboard.press("ControlOrMeta+a");
    await form.page.keyboard.press("Delete");
  }
  assert.deepEqual(await form.sent(), []);
});
