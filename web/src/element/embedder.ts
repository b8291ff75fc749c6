// What a page of askform's own, such as the MCP App, does in its own way.

import type { Channel } from "../form/types";
import type { Bytes } from "./download";
import type { AskForm } from "./element";

export const embedder: {
  module?: () => Promise<Bytes>;
  channel?: (element: AskForm) => Channel;
} = {};
