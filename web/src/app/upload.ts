// Sends a file to the server in pieces, through a tool that only the app can call.

import type { GivenFile } from "../form/draft";
import { say } from "../words";

/** With its encoding, well within what hosts pass on in one message. */
const pieceBytes = 512 << 10;

type CallTool = (
  name: string,
  args: object,
) => Promise<{ structuredContent?: { problems?: string[]; file?: GivenFile } | null | undefined; isError?: boolean }>;

const toBase64 = (piece: Blob): Promise<string> =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => {
      resolve((reader.result as string).split(",")[1] ?? "");
    };
    reader.onerror = () => {
      reject(reader.error!);
    };
    reader.readAsDataURL(piece);
  });

/** question is its definition. The last piece is empty, and is answered with the file's entry. */
export async function upload(
  callTool: CallTool,
  question: object,
  file: File,
  progress: (bytes: number) => void,
  signal: AbortSignal,
): Promise<GivenFile> {
  const about = { question, name: file.name, upload: crypto.getRandomValues(new Uint32Array(4)).join("-") };
  for (let offset = 0; ; offset = Math.min(file.size, offset + pieceBytes)) {
    signal.throwIfAborted();
    progress(offset);
    const data = await toBase64(file.slice(offset, offset + pieceBytes));
    const { structuredContent: output, isError } = await callTool("elicitation_upload", { ...about, offset, data });
    if (output?.file) return output.file;
    if (isError || output?.problems || !data) throw new Error(output?.problems?.[0] ?? say("script.file.broken"));
  }
}
