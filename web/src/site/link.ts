// A link's fragment is #name=NAME for one of the site's forms, or #form=TEXT, where
// TEXT is the editor's text as raw DEFLATE in base64url, or percent-encoded JSON.

import { fromBase64 } from "../element/download";

/** The validator's limit on input. A short link could unpack to far more. */
const maxBytes = 4 << 20;

export const nameLink = (name: string): string => `#name=${encodeURIComponent(name)}`;

export async function formLink(text: string): Promise<string> {
  const packed = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate-raw"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return `#form=${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/** Rejects if the link is damaged. */
export async function readLink(fragment: string): Promise<{ name?: string; text?: string }> {
  const [, key, encoded = ""] = /^#(name|form)=(.*)$/s.exec(fragment) ?? [];
  const value = decodeURIComponent(encoded);
  if (key != "form") return key ? { name: value } : {};
  return { text: value.trimStart().startsWith("{") ? value : await unpack(value) };
}

async function unpack(base64url: string): Promise<string> {
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      if ((size += chunk.length) > maxBytes) throw new Error("too large");
      output.enqueue(chunk);
    },
  });
  const packed = fromBase64(base64url.replaceAll("-", "+").replaceAll("_", "/"));
  return new Response(packed.pipeThrough(new DecompressionStream("deflate-raw")).pipeThrough(limit)).text();
}
