// The worker that runs Mermaid.

import type { MermaidError } from "@mermaid-js/mermaid-base";

import type * as mermaid from "../../third_party/mermaid/bundle";
import type { Drawing } from "./drawing";

/** The server puts the library ahead of this script. */
declare const library: typeof mermaid;

const { core, ...kinds } = library;
const ready = core.registerPlugins(Object.values(kinds));

async function draw(text: string): Promise<Drawing> {
  try {
    await ready;
    const { svg, width, height } = await core.render("diagram", text);
    return { svg, width, height };
  } catch (error) {
    const { code, line } = error as MermaidError;
    return { fault: code, line };
  }
}

onmessage = async ({ data }: MessageEvent<string>) => {
  postMessage(await draw(data));
};
