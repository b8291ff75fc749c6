// What each script that holds the element, such as the MCP App's, does in its own way.

import type { Place } from "../form/types";
import type { Channel } from "./channel";

export type Bytes = ReadableStream<Uint8Array<ArrayBuffer>>;

export const embedder: {
  module?: () => Promise<Bytes>;
  /** key is that of the draft, in the channel's store. */
  channel?: (element: Place["host"], key: string) => Channel;
} = {};
