// What the page itself can tell of a file.

import type { GivenFile } from "../../form/draft";

const thumbnailPixels = 96;
/** A larger image is not worth decoding for so small a picture. */
const largestPictured = 32 << 20;

export const summaryOf = ({ name, size, type }: File): GivenFile => ({ name, size, media_type: type || "application/octet-stream" });

/** The entry of a file that stays in the page. A page that is not served securely cannot make a digest. */
export async function entryOf(file: File): Promise<GivenFile> {
  const digest = isSecureContext ? new Uint8Array(await crypto.subtle.digest("SHA-256", await file.arrayBuffer())) : undefined;
  return { ...summaryOf(file), sha256: digest && Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("") };
}

/** A small square from an image's middle, as a data: address that a draft can keep. */
export async function thumbnailOf(file: File): Promise<string | undefined> {
  const image = file.type.startsWith("image/") && file.size <= largestPictured ? await createImageBitmap(file).catch(() => undefined) : undefined;
  if (!image) return undefined;
  const canvas = Object.assign(document.createElement("canvas"), { width: thumbnailPixels, height: thumbnailPixels });
  const side = Math.min(image.width, image.height);
  canvas.getContext("2d")?.drawImage(image, (image.width - side) / 2, (image.height - side) / 2, side, side, 0, 0, thumbnailPixels, thumbnailPixels);
  image.close();
  return canvas.toDataURL("image/webp");
}
