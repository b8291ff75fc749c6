// What each script that holds the element, such as the MCP App's, does in its own way.

import type { Channel } from "../form/types";
import type { Bytes } from "./download";
import type { AskForm } from "./element";

export const embedder: {
  module?: () => Promise<Bytes>;
  channel?: (element: AskForm) => Channel;
} = {};
