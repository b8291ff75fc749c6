// A browser, and a loopback server with the pages that it is to load.

import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";

import { askform, scratch } from "../test/support/cli.ts";

export { launch } from "../test/support/chromium.ts";

export const types: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
  ".gz": "application/gzip",
};
const files = new Map<string, Buffer>();

const server = createServer((request, response) => {
  const name = new URL(request.url!, "http://x").pathname.slice(1);
  const encoding = name.endsWith(".gz") ? {} : { "Content-Encoding": "gzip" };
  if (files.has(name))
    response
      .writeHead(200, { "Content-Type": types[extname(name)]!, "Cache-Control": "no-store", ...encoding })
      .end(files.get(name));
  else response.writeHead(404).end();
});
await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening).unref());

export const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

/** Serves a file gzipped, and returns its URL. */
export function publish(name: string, content: string | Uint8Array): string {
  files.set(name, name.endsWith(".gz") ? Buffer.from(content) : gzipSync(content, { level: 9 }));
  return `${origin}/${name}`;
}

export const publishPage = (name: string, body: string): string =>
  publish(`${name}.html`, `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,"><body>${body}`);

askform("site", join(scratch, "assets"));
for (const name of ["askform.js", "askform.wasm.gz"]) publish(name, readFileSync(join(scratch, "assets", name)));
