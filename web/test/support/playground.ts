// The playground, as a person sees it.

import { newPage, serve } from "./browser.ts";
import { serveFile, widget } from "./host.ts";

/** The site, under a sub-path of a plain file server that has nothing else. */
export const siteURL = `${await serve((request, response) =>
  request.url.startsWith("/team/forms/") ? serveFile(request, response) : response.writeHead(404).end(),
)}/team/forms/`;

export function playground(page) {
  const outcome = page.locator("#outcome");
  return {
    page,
    editor: page.getByLabel("The form, as JSON"),
    typed: page.getByLabel("Type a reply"),
    notice: page.locator("#notice"),
    panel: page.getByRole("tabpanel"),
    form: widget(page, page, undefined),
    outcome,
    started: () => page.locator("#verdict .badge").waitFor(),
    tab: (name) => page.getByRole("tab", { name }).click(),
    pick: (name) => page.getByRole("link", { name: new RegExp(`^${name}( |$)`) }).click(),
    shows: (title) => page.locator("ask-form[data-engine=wasm]").getByRole("heading", { name: title, exact: true }).waitFor(),
    problems: () => page.locator("#problems button").allTextContents(),
    async result(status) {
      await outcome.getByRole("status").getByText(status, { exact: true }).waitFor();
      return JSON.parse(await outcome.locator("pre").last().textContent());
    },
    unanswered: () => outcome.getByText("Answer the form to see").waitFor(),
  };
}

export async function openPlayground(t, url = siteURL, options = {}) {
  const page = await newPage(t, { viewport: { width: 1400, height: 900 }, ...options });
  await page.goto(url);
  const site = playground(page);
  await site.started();
  return site;
}
