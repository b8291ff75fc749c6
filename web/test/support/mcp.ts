// The real server, and the official clients connected to it.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";

import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";

import { binary, scratch, user } from "./cli.ts";

/** Starts askform serve for the length of a test. */
export async function startServer(t, ...flags) {
  const server = spawn(binary, ["serve", ...flags], { env: {}, stdio: ["ignore", "ignore", "pipe"] });
  t.after(() => server.kill());
  const [url] = await once(createInterface(server.stderr), "line");
  return { server, url };
}

export const apps = { extensions: { "io.modelcontextprotocol/ui": { mimeTypes: ["text/html;profile=mcp-app"] } } };

/** Over HTTP if there is a url, and else over stdio. */
export async function connect(t, { version = "2025-11-25", url, capabilities = {}, flags = [], person, fetch, env = {} }) {
  const era = version == "2026-07-28" ? { versionNegotiation: { mode: { pin: version } } } : { supportedProtocolVersions: [version] };
  const client = new Client({ name: "test", version: "1" }, { ...era, capabilities: { ...capabilities, ...(person && { elicitation: {} }) } });
  if (person) client.setRequestHandler("elicitation/create", ({ params }, context) => person(params, context.mcpReq.signal));
  t.after(() => client.close());
  const variables = { ...user, ASKFORM_HOME: scratch, ASKFORM_NOTIFY: "off", ...env };
  await client.connect(
    url
      ? new StreamableHTTPClientTransport(new URL("mcp", url), { fetch })
      : new StdioClientTransport({ command: binary, args: ["mcp", ...flags], env: variables }),
  );
  return client;
}
