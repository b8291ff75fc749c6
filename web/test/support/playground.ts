// The playground, as a person sees it.

import { newPage, serve } from "./browser.ts";
import { example } from "./cli.ts";
import { serveFile, widget } from "./host.ts";

/** The site, under a sub-path of a plain file server that has nothing else. */
export const siteURL = `${await serve((request, response) =>
  request.url.startsWith("/team/forms/") ? serveFile(request, response) : response.writeHead(404).end(),
)}/team/forms/`;

export const titled = (title) => JSON.stringify({ ...example("decision"), title }, null, 2);

/** The editor draws only the lines in sight, so its whole text goes in by paste and comes out by copy. */
function editorIn(page) {
  const box = page.getByRole("textbox", { name: "The form, as JSON" });
  const overAll = async (type, text = "") => {
    await box.press("ControlOrMeta+a");
    return box.evaluate((box, [type, text]) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      box.dispatchEvent(new ClipboardEvent(type, { clipboardData, bubbles: true, cancelable: true }));
      return clipboardData.getData("text/plain");
    }, [type, text]);
  };
  return Object.assign(box, { fill: (text) => overAll(text ? "paste" : "cut", text), inputValue: () => overAll("copy") });
}

export function playground(page) {
  const outcome = page.locator("#outcome");
  return {
    page,
    editor: editorIn(page),
    typed: page.getByLabel("Type a reply"),
    notice: page.locator("#notice"),
    panel: page.getByRole("tabpanel"),
    form: widget(page, page, undefined),
    outcome,
    started: () => page.locator("#verdict .badge").waitFor({ state: "attached" }),
    press: (name) => page.getByRole("button", { name, exact: true }).click(),
    tab: (name) => page.getByRole("tab", { name }).click(),
    pick: (name) => page.getByRole("link", { name: new RegExp(`^${name}( |$)`) }).click(),
    /** Each row of "Your edits", as its title and its name. */
    edits: () => page.locator("#edits button:first-child").allTextContents(),
    shows: (title) => page.locator("ask-form[data-engine=wasm]").getByRole("heading", { name: title, exact: true }).waitFor(),
    /** The embed code of that name, once it has the given words. */
    code: async (name, words) =>
      (await page.waitForFunction(([id, words]) => [document.getElementById(id).value].find((code) => code.includes(words)), [`${name}-code`, words])).jsonValue(),
    problems: () => page.locator("#problems button").allTextContents(),
    async result(status) {
      await outcome.getByRole("status").getByText(status, { exact: true }).waitFor();
      return JSON.parse(await outcome.locator("pre").last().textContent());
    },
    unanswered: () => outcome.getByText("Answer the form to see").waitFor(),
  };
}

/** Wide enough for the editor, the preview and the list of forms. */
export const widePage = (t, options = {}) => newPage(t, { viewport: { width: 1400, height: 900 }, ...options });

export async function playgroundIn(page, url = siteURL) {
  await page.goto(url);
  const site = playground(page);
  await site.started();
  return site;
}

export const openPlayground = async (t, url = siteURL, options = {}) => playgroundIn(await widePage(t, options), url);
