// The Embed tab: the code that Go writes for the form that is showing, to copy or to download.

import type { WithModule } from "../element/module";
import { reasonOf } from "../element/reason";
import { titleOf } from "./edit-list";
import { randomID } from "./edits";
import { loadText } from "./load-text";
import { part } from "./page";
import { reachOf } from "./reach";
import { keep, recall } from "./session";

/** See embedCode in package playground. */
type Code = Record<"refusal" | "inline" | "pageStart" | "badAssets" | "linked" | "element", string>;

const snippets = ["inline", "linked", "element"] as const;

/** Returns the function that shows the code of a form. text gives what is in the editor. */
export function startEmbed(withModule: WithModule, text: () => string): (form: string) => void {
  const assets = part<HTMLInputElement>("assets");
  let inline: Promise<string> | undefined;
  /** A fragment's instance id keys its draft, so each form gets a new one. */
  let shown = { form: "", instance: "" };
  let code: Code | undefined;

  const fail = (error: unknown): void => {
    inline = undefined;
    part("embed-problem").textContent =
      `That did not work here (${reasonOf(error)}). “askform render” writes the same code.`;
  };
  const update = (): void => {
    (inline ??= loadText("askform-inline.js")).then((parts) => {
      withModule((module) => {
        code = JSON.parse(module.playEmbed(parts, assets.value.trim(), shown.instance)) as Code;
        draw(code, assets.value.trim());
      });
    }, fail);
  };

  assets.value = recall("assets") ?? (location.protocol == "file:" ? "" : new URL(".", location.href).href);
  assets.oninput = () => {
    keep("assets", assets.value);
    update();
  };
  for (const name of snippets) part(`copy-${name}`).onclick = () => void copy(name);
  part("download-form").onclick = () => {
    download(text(), `${fileName(text())}.json`, "application/json");
  };
  part("download-page").onclick = () => {
    const [start, name] = [code!.pageStart, fileName(shown.form)];
    loadText("askform-page.js").then((end) => {
      download(start + end, `${name}.html`, "text/html");
    }, fail);
  };

  return (form) => {
    if (form != shown.form) shown = { form, instance: `f${randomID().slice(-7)}` };
    update();
  };
}

function draw(code: Code, assets: string): void {
  part("embed-problem").textContent = code.refusal;
  part("embed-code").hidden = part("download-page").hidden = !code.inline;
  part("assets-remark").textContent = remarkOn(assets, code.badAssets);
  part("assets").ariaInvalid = `${!!assets && !!code.badAssets}`;
  for (const name of snippets) {
    part<HTMLTextAreaElement>(`${name}-code`).value = code[name];
    part<HTMLButtonElement>(`copy-${name}`).disabled = !code[name];
    part(`${name}-status`).textContent = code[name] && `${new Blob([code[name]]).size.toLocaleString("en")} bytes`;
  }
}

function remarkOn(assets: string, problem: string): string {
  if (!assets) return "Enter it to get the two kinds of code below.";
  if (problem) return problem;
  const reach = /^https?:/i.test(assets) && URL.canParse(assets) ? reachOf(new URL(assets)) : undefined;
  return reach ? `This address works only on ${reach}.` : "";
}

async function copy(name: string): Promise<void> {
  const box = part<HTMLTextAreaElement>(`${name}-code`);
  try {
    await navigator.clipboard.writeText(box.value);
    part(`${name}-status`).textContent = "Copied.";
  } catch {
    box.select();
    part(`${name}-status`).textContent = "Copy the selected text.";
  }
}

const fileName = (form: string): string =>
  titleOf(form)
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}]+/gu)
    ?.slice(0, 8)
    .join("-") ?? "form";

function download(content: string, name: string, type: string): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // A browser may ask where to save it before it reads it.
  setTimeout(() => {
    URL.revokeObjectURL(href);
  }, 300_000);
}
