// Files for a person to give, and what an inbox has kept.

import { createHash } from "node:crypto";
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";

import { newPage, serve } from "./browser.ts";
import { askform, file } from "./cli.ts";
import { widget } from "./host.ts";

export const picture = {
  name: "shot.png",
  mimeType: "image/png",
  buffer: Buffer.from("iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8DwHwAFBQIAX8jx0gAAAABJRU5ErkJggg==", "base64"),
};

export const textFile = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

export const digestOf = (bytes) => createHash("sha256").update(bytes).digest("hex");

/** Every file under a folder, which need not exist. */
export const filesUnder = (folder) =>
  existsSync(folder) ? readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile()).map(({ parentPath, name }) => join(parentPath, name)) : [];

/** Presses a question's button, and picks in the browser's dialog. */
export async function choose(form, question, ...files) {
  const dialog = form.page.waitForEvent("filechooser");
  await form.group(question).getByRole("button", { name: /^Choose/ }).press("Enter");
  await (await dialog).setFiles(files);
}

export const added = (form, name) => form.element.getByRole("status").getByText(`Added ${name}.`).waitFor({ state: "attached" });

/** Drops or pastes files on an element. */
export const bring = (target, how, ...files) =>
  target.evaluate((node, [how, files]) => {
    const data = new DataTransfer();
    for (const [name, type, bytes] of files) data.items.add(new File([new Uint8Array(bytes)], name, { type }));
    const options = { bubbles: true, cancelable: true, composed: true };
    node.dispatchEvent(how == "drop" ? new DragEvent(how, { ...options, dataTransfer: data }) : new ClipboardEvent(how, { ...options, clipboardData: data }));
  }, [how, files.map(({ name, mimeType, buffer }) => [name, mimeType, [...buffer]])]);

/** A form in a page of its own, which notes each askform:response in window.heard. */
export async function inPage(t, form, options) {
  const html = askform("render", file(form), "--to", "page");
  const page = await newPage(t, options);
  await page.addInitScript(`window.heard = []; addEventListener("askform:response", ({ detail }) => heard.push(detail), true)`);
  await page.goto(await serve((_, response) => response.writeHead(200, { "Content-Type": "text/html" }).end(html)));
  const shown = widget(page, page, form);
  await shown.until("wasm");
  return shown;
}
