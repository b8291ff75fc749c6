// Accessibility and themes.

import assert from "node:assert/strict";
import { test } from "node:test";

import { assertAccessible } from "./support/axe.ts";
import { example, exampleNames, formOf } from "./support/cli.ts";
import { fillIn } from "./support/fill.ts";
import { engines, onBothEngines, show } from "./support/host.ts";

async function audit(form, state) {
  for (const colorScheme of ["light", "dark"]) {
    await form.page.emulateMedia({ colorScheme });
    await assertAccessible(form.element, `${state}, ${colorScheme}`);
  }
}

const appearance = (form) =>
  form.element.evaluate(({ shadowRoot }) =>
    [...shadowRoot.querySelectorAll(":not(style)")]
      .filter((node) => node.checkVisibility() && node.getBoundingClientRect().height)
      .map((node) => {
        const { top, height } = node.getBoundingClientRect();
        const { color, backgroundColor, font, opacity, border, padding, margin } = getComputedStyle(node);
        return [node.localName, Math.round(top + scrollY), Math.round(height), color, backgroundColor, font, opacity, border, padding, parseInt(margin)].join();
      }),
  );

/** The element lays a diff out afresh, with aids to reading that an inline fragment lacks. Its lines keep their looks. */
const appearanceOfLines = (form) =>
  form.element.locator("details div:not(:has(div))").evaluateAll((lines) =>
    lines.filter((line) => line.checkVisibility() && line.textContent).map((line) => {
      const { color, backgroundColor, font } = getComputedStyle(line);
      return [line.textContent, color, backgroundColor, font].join();
    }));

/** Returns how the form looked, open and answered. */
async function auditEveryState(t, name, engine, theme) {
  const looksOf = name == "diff" ? appearanceOfLines : appearance;
  const form = await show(t, example(name), engine, { sandbox: false, theme });
  await audit(form, "open");
  const open = await looksOf(form);
  assert.ok(open.length > 5);
  await fillIn(form, async () => {
    const inFirstProblem = await form.element.getByRole("alert").first().evaluate((slot) => slot.parentNode.matches(":focus-within"));
    assert.ok(inFirstProblem, "focus moves to the first problem");
    await audit(form, "with problems");
  });
  assert.equal((await form.result()).status, "answered");
  await audit(form, "answered");
  return [open, await looksOf(form)];
}

// An inline fragment leaves out style rules; it must leave out none that matters.
for (const name of exampleNames) {
  test(`${name} meets WCAG 2.2 AA, and looks the same, on both engines`, async (t) => {
    assert.deepEqual(await auditEveryState(t, name, "none", "newer"), await auditEveryState(t, name, "wasm", "newer"));
  });
}

for (const theme of ["older", "none"]) {
  test(`everything meets WCAG 2.2 AA with ${theme} host variables`, (t) => auditEveryState(t, "everything", "none", theme));
}

for (const engine of engines) {
  test(`a dark host that sets only its background and text gets legible badges (${engine})`, (t) => auditEveryState(t, "everything", engine, "bare"));
}

onBothEngines("there, a radio or checkbox that is not picked is hollow", example("intake"), async (form) => {
  for (const toggle of [form.radio("CSV"), form.checkbox("Europe")]) {
    const picture = await toggle.screenshot();
    const middle = await form.page.evaluate(async (bytes) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
      canvas.drawImage(image, 0, 0);
      return [...canvas.getImageData(image.width / 2, image.height / 2, 1, 1).data];
    }, [...picture]);
    assert.deepEqual(middle, [0x26, 0x26, 0x24, 255]);
  }
}, { theme: "bare", sandbox: false });

const cardStyle = (form, ...names) =>
  form.element.evaluate((host, names) => names.map((name) => getComputedStyle(host.shadowRoot.lastChild)[name]), names);

for (const [theme, dark] of [["newer", "rgb(26, 26, 25)"], ["older", "rgb(48, 48, 46)"]]) {
  onBothEngines(`the card follows the ${theme} variables`, example("decision"), async (form) => {
    assert.deepEqual(await cardStyle(form, "backgroundColor"), ["rgb(255, 255, 255)"]);
    await form.page.emulateMedia({ colorScheme: "dark" });
    assert.deepEqual(await cardStyle(form, "backgroundColor"), [dark]);
  }, { theme, sandbox: false });
}

onBothEngines("right-to-left text turns the form round", example("right-to-left"), async (form) => {
  assert.deepEqual(await cardStyle(form, "direction"), ["rtl"]);
  assert.ok((await form.element.getByRole("radio").first().boundingBox()).x > 600);
});

const latinFirst = "Postgres هو الخيار الأفضل لهذه المهمة";

for (const [language, title] of [["an Arabic", latinFirst], ["an English", "Where should the jobs of the nightly export be queued from now on?"]]) {
  onBothEngines(`in ${language} form, an Arabic sentence that starts with a Latin word runs from the right`, {
    ...formOf({ id: "a", type: "decision", text: latinFirst, options: [{ label: latinFirst, description: `English first.\n${latinFirst}` }] }), title,
  }, async (form) => {
    const rightToLeft = await form.element.evaluate(({ shadowRoot }) => {
      const texts = document.createTreeWalker(shadowRoot.lastChild, NodeFilter.SHOW_TEXT);
      const found = [];
      while (texts.nextNode()) {
        const { data } = texts.currentNode;
        if (!data.includes("Postgres")) continue;
        const [first, second] = ["Postgres", "هو"].map((word) => {
          const range = new Range();
          range.setStart(texts.currentNode, data.indexOf(word));
          range.setEnd(texts.currentNode, data.indexOf(word) + word.length);
          return range.getBoundingClientRect().left;
        });
        found.push(first > second);
      }
      return found;
    });
    assert.deepEqual(rightToLeft, Array(title == latinFirst ? 4 : 3).fill(true));
  });
}

onBothEngines("in forced colours a pick and the bar still show, and nothing animates", example("progress"), async (form) => {
  await form.radio("Currency").check();
  const seen = await form.element.evaluate(({ shadowRoot }) => ({
    picked: getComputedStyle(shadowRoot.querySelector(":checked").parentNode).outlineStyle,
    bar: getComputedStyle(shadowRoot.querySelector("[style]")).borderTopStyle,
    moving: [...shadowRoot.querySelectorAll("*")].filter((node) => {
      const style = getComputedStyle(node);
      return style.animationName != "none" || style.transitionDuration != "0s";
    }).length,
  }));
  assert.deepEqual(seen, { picked: "solid", bar: "solid", moving: 0 });
}, { context: { forcedColors: "active", reducedMotion: "reduce" } });
