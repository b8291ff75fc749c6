// Shows the MCP App in a host made of the official bridge, with the real server behind it.

import { fileURLToPath } from "node:url";

import { buildSync } from "esbuild";

import { newPage, serve } from "./browser.ts";
import { validate } from "./cli.ts";
import { widget } from "./host.ts";
import { apps, connect } from "./mcp.ts";
import { policies } from "./shell.ts";

const bridgeScript = buildSync({ entryPoints: [fileURLToPath(new URL("app-bridge.ts", import.meta.url))], bundle: true, write: false }).outputFiles[0].text;

const appPolicies = {
  default: () => "default-src 'none'; script-src 'self' 'unsafe-inline'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; media-src 'self' data:; connect-src 'none'",
  claude: policies.claude,
};

/** The app's URL, on an origin of its own under a policy, and the tool's result for a form. */
export async function serveApp(t, form, { policy = "default", flags } = {}) {
  const client = await connect(t, { capabilities: apps, flags });
  const tool = (await client.listTools()).tools.find(({ name }) => name == "elicitation_render_widget");
  const [{ text, _meta }] = (await client.readResource({ uri: tool._meta.ui.resourceUri })).contents;
  const headers = { "Content-Type": "text/html", "Content-Security-Policy": appPolicies[policy](_meta.ui.csp.connectDomains.join(" ")) };
  const url = await serve((_, response) => response.writeHead(200, headers).end(text));
  const page = await newPage(t);
  await page.exposeFunction("server", (method, params) => client[method](params));
  return { page, url, result: await client.callTool({ name: tool.name, arguments: { form } }) };
}

export async function showApp(t, form, { sandbox = "allow-scripts allow-same-origin", hostContext = {}, replay = (result) => result, ...options } = {}) {
  const { page, url, result } = await serveApp(t, form, options);
  await page.goto(await serve((_, response) => response.writeHead(200, { "Content-Type": "text/html" }).end("<!doctype html><body>")));
  await page.addScriptTag({ content: `var __name = (f) => f; ${bridgeScript}` });
  const capabilities = { serverTools: {}, serverResources: {}, openLinks: {}, viewState: { maxBytes: 65536 } };

  /** Loads the view from nothing, and replays the call. */
  async function load(adjust = replay) {
    await page.evaluate(
      async ([view, form, result]) => {
        await window.openView(view);
        await window.bridge.sendToolInput({ arguments: { form } });
        await (result ? window.bridge.sendToolResult(result) : window.bridge.sendToolCancelled({}));
      },
      [{ url, sandbox, capabilities, hostContext }, form, adjust(result)],
    );
    return {
      ...widget(page, page.frames().at(-1), form),
      load,
      host: (name) => page.evaluate((name) => window[name], name),
      async result() {
        await page.waitForFunction(() => window.sent.length);
        return validate(form, (await this.host("sent")).join("\n"));
      },
    };
  }
  return load();
}
