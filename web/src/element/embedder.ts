// What each script that holds the element, such as the MCP App's, does in its own way.

import type { Channel } from "./channel";
import type { Bytes } from "./download";
import type { AskForm } from "./element";

export const embedder: {
  module?: () => Promise<Bytes>;
  /** key is that of the draft, in the channel's store. */
  channel?: (element: AskForm, key: string) => Channel;
} = {};
