// What the page itself can tell of a file.

import type { GivenFile } from "../../form/draft";
import { unknownType } from "../../form/rules/files";

const thumbnailPixels = 96;
/** A larger image is not worth decoding for so small a picture. */
const largestPictured = 32 << 20;

const inHex = (bytes: ArrayBuffer): string =>
  Array.from(new Uint8Array(bytes), (byte) => byte.toString(16).padStart(2, "0")).join("");

/** As ByName and TypeOf in package media. */
function typeOf({ name, type }: File, start: ArrayBuffer): string {
  const { byExtension, signatures, pictures } = MEDIA;
  const byName = byExtension[/\.[^.]*$/.exec(name.toLowerCase())?.[0] ?? ""] ?? (type == unknownType ? "" : type);
  const byBytes = signatures.find(([, pattern]) => RegExp(pattern).test(inHex(start)))?.[0] ?? unknownType;
  return !byName || pictures.includes(byName) || pictures.includes(byBytes) ? byBytes : byName;
}

/** Is undefined for what cannot be read: a folder, or a file that has changed or gone since it was chosen. */
export async function summaryOf(file: File): Promise<GivenFile | undefined> {
  // Where a folder has the size 0, a slice of it reads as an empty file.
  const start = await (file.size ? file.slice(0, MEDIA.sniffed) : file).arrayBuffer().catch(() => undefined);
  return start && { name: file.name, size: file.size, media_type: typeOf(file, start) };
}

/** The entry of a file that stays in the page. A page that is not served securely cannot make a digest. */
export async function entryOf(file: File, summary: GivenFile): Promise<GivenFile> {
  const digest = isSecureContext ? await crypto.subtle.digest("SHA-256", await file.arrayBuffer()) : undefined;
  return { ...summary, sha256: digest && inHex(digest) };
}

/** A small square from an image's middle, as a data: address that a draft can keep. */
export async function thumbnailOf(file: File): Promise<string | undefined> {
  const image =
    file.type.startsWith("image/") && file.size <= largestPictured
      ? await createImageBitmap(file).catch(() => undefined)
      : undefined;
  if (!image) return undefined;
  const canvas = Object.assign(document.createElement("canvas"), { width: thumbnailPixels, height: thumbnailPixels });
  const side = Math.min(image.width, image.height);
  canvas
    .getContext("2d")
    ?.drawImage(
      image,
      (image.width - side) / 2,
      (image.height - side) / 2,
      side,
      side,
      0,
      0,
      thumbnailPixels,
      thumbnailPixels,
    );
  image.close();
  return canvas.toDataURL("image/webp");
}
