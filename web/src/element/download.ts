// The ways to get the module's bytes, of which the embedder picks one, and their compiling.

import { embedder, type Bytes } from "./embedder";

const emptyModule = [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0];
const gzipMagic = 0x1f;

/** The browser checks the code of one piece on another thread, while the next is unpacked on this one. */
const pieceSize = 128 << 10;

export async function compileModule(): Promise<WebAssembly.Module> {
  // Where the page's policy forbids compiling, this throws before any download.
  new WebAssembly.Module(new Uint8Array(emptyModule));

  const reader = (await embedder.module!()).getReader();
  let { value: chunk } = await reader.read();
  const packed = chunk?.[0] == gzipMagic; // Some servers send a .gz file with Content-Encoding, so it arrives unpacked.
  const pieces: Bytes = new ReadableStream({
    async pull(stream) {
      while (chunk?.length == 0) ({ value: chunk } = await reader.read());
      if (!chunk) {
        stream.close();
        return;
      }
      stream.enqueue(chunk.subarray(0, pieceSize));
      chunk = chunk.subarray(pieceSize);
    },
    cancel: (reason) => reader.cancel(reason),
  });
  const bytes = packed ? pieces.pipeThrough(new DecompressionStream("gzip")) : pieces;
  return WebAssembly.compileStreaming(new Response(bytes, { headers: { "Content-Type": "application/wasm" } }));
}

export const modulePath = `askform.wasm.gz?v=${VERSION}`;

export const download = (beside: string): Promise<Bytes> => fetchModule(new URL(modulePath, beside));

export async function fetchModule(url: URL): Promise<Bytes> {
  const response = await fetch(url);
  if (!response.ok || !response.body) throw new Error(`fetching the module gave status ${response.status}`);
  return response.body;
}

export async function embedded(): Promise<Bytes> {
  if (document.readyState == "loading") {
    await new Promise((parsed) => {
      document.addEventListener("DOMContentLoaded", parsed);
    });
  }
  const base64 = document.querySelector("script[data-askform-module]")?.textContent;
  if (!base64) throw new Error("the page holds no module");
  return fromBase64(base64);
}

/** Decodes in script, because hosts' policies refuse to fetch a data: URL. */
export function fromBase64(base64: string): Bytes {
  // Newer browsers have a quicker way.
  const decoded = (Uint8Array as { fromBase64?: (text: string) => Uint8Array<ArrayBuffer> }).fromBase64?.(base64);
  if (decoded) return new Blob([decoded]).stream();
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
  return new Blob([bytes]).stream();
}
