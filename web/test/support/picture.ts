// A picture of what a terminal shows.

import { newPage } from "./browser.ts";

const colours = { 31: "#f38ba8", 32: "#a6e3a1", 33: "#f9e2af", 35: "#cba6f7", 36: "#89dceb" };

export async function pictureOf(t, terminal, path) {
  let style = {};
  const spans = terminal.tmux("capture-pane", "-p", "-e").trimEnd().split("\u001b[").map((part, i) => {
    const [, codes = "", text = part] = (i && /^([\d;]*)m([^]*)/.exec(part)) || [];
    for (const code of codes.split(";").filter(Boolean)) {
      style = code == 0 ? {} : { ...style, ...{ 1: { fontWeight: "bold" }, 2: { opacity: 0.62 }, 39: { color: "" } }[code], ...(colours[code] && { color: colours[code] }) };
    }
    return [text, style];
  });
  const page = await newPage(t, { deviceScaleFactor: 1.5 });
  await page.setContent(`<pre style="display:inline-block;margin:0;padding:16px;font:14px/1.17 'DejaVu Sans Mono';background:#1e1e2e;color:#cdd6f4">`);
  await page.locator("pre").evaluate((pre, spans) => {
    for (const [textContent, style] of spans) Object.assign(pre.appendChild(Object.assign(document.createElement("span"), { textContent })).style, style);
  }, spans);
  await page.locator("pre").screenshot({ path });
}
