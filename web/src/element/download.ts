// The ways to get the module's bytes, of which the embedder picks one, and their compiling.

import { embedder, type Bytes } from "./embedder";

const emptyModule = [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0];
const gzipMagic = 0x1f;

/** The browser checks the code of one piece on another thread, while the next is unpacked on this one. */
const pieceSize = 128 << 10;

export async function compileModule(): Promise<WebAssembly.Module> {
  try {
    new WebAssembly.Module(new Uint8Array(emptyModule)); // So nothing is downloaded in vain.
  } catch (cause) {
    throw new Error("this page does not allow WebAssembly", { cause });
  }

  const reader = (await embedder.module!()).getReader();
  let { value: chunk } = await reader.read();
  // Some servers send a .gz file with Content-Encoding, so it arrives unpacked.
  const packed = chunk?.[0] == gzipMagic;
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
  const response = new Response(bytes, { headers: { "Content-Type": "application/wasm" } });
  // The compiler does not say why its input broke off, so the input is heard first.
  const [, compiled] = await Promise.all([reader.closed, WebAssembly.compileStreaming(response)]);
  return compiled;
}

/** A linked fragment preloads exactly this. See package output. */
export const modulePath = `askform.wasm.gz?v=${VERSION}`;

export const download = (beside: string): Promise<Bytes> => fetchModule(new URL(modulePath, beside));

/**
 * Gives only this build's module: a stream of any other bytes fails before it ends. The check is
 * the script's own where it can be, because fetch's holds back every byte until the last, and by
 * the standard may not use a preload that named no hash.
 */
export async function fetchModule(url: URL): Promise<Bytes> {
  const subtle = crypto.subtle as SubtleCrypto | undefined; // A page that is not secure has none.
  const response = await fetch(url, subtle ? {} : { integrity: MODULE_HASHES.join(" ") });
  if (!response.ok || !response.body) throw new Error(`fetching the module gave status ${response.status}`);
  return subtle ? response.body.pipeThrough(hashCheck(subtle)) : response.body;
}

function hashCheck(subtle: SubtleCrypto): TransformStream<Uint8Array<ArrayBuffer>, Uint8Array<ArrayBuffer>> {
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  return new TransformStream(
    {
      transform(chunk, stream) {
        chunks.push(chunk);
        stream.enqueue(chunk);
      },
      async flush() {
        const sum = new Uint8Array(await subtle.digest("SHA-256", joined(chunks)));
        const hash = `sha256-${btoa(String.fromCharCode(...sum)).replace("=", "")}`;
        if (!MODULE_HASHES.includes(hash)) throw new Error("the module is not the one that this script was built for");
      },
    },
    undefined,
    { highWaterMark: Infinity }, // So the hash is worked out while the module is still being unpacked.
  );
}

function joined(chunks: Uint8Array[]): Uint8Array<ArrayBuffer> {
  const whole = new Uint8Array(chunks.reduce((length, chunk) => length + chunk.length, 0));
  let at = 0;
  for (const chunk of chunks) {
    whole.set(chunk, at);
    at += chunk.length;
  }
  return whole;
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
