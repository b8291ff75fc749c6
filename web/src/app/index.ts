// The MCP App: one document for all forms. This file follows the host's messages.

import { defineElement } from "../element/element";
import { say } from "../words";
import { handlers, notify, request } from "./host";
import { applyLook, watchHeight, type Look } from "./look";
import { openState, saveState } from "./state";
import { bridge, cancel, showResult, tell, type ToolResult } from "./view";

interface Greeting {
  hostCapabilities?: { viewState?: { readOnly?: boolean }; openLinks?: object };
  hostContext?: Look & { viewState?: unknown };
}

/** Some hosts send the result without waiting for the handshake, or never answer it. */
const handshakePatienceMs = 1500;
const teardownPatienceMs = 500;
const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

defineElement();
document.documentElement.lang = navigator.language; // Until a form brings its own.

let setInput: (input: object) => void;
const input = new Promise<object>((resolve) => (setInput = resolve));

const handshake = request<Greeting>("ui/initialize", {
  appInfo: { name: "askform", version: VERSION },
  appCapabilities: { availableDisplayModes: ["inline", "fullscreen"] },
  protocolVersion: "2026-01-26",
}).then(({ hostCapabilities, hostContext = {} }) => {
  bridge.open = true;
  applyLook(hostContext);
  // A refusal loses nothing, since the address is in sight.
  if (hostCapabilities?.openLinks) self.openLink = (url) => request("ui/open-link", { url }).catch(() => undefined);
  if (hostCapabilities?.viewState) {
    openState(
      hostContext.viewState,
      hostCapabilities.viewState.readOnly ? undefined : (state) => request("ui/set-view-state", { state }),
    );
  }
  notify("ui/notifications/initialized");
  watchHeight((height) => {
    notify("ui/notifications/size-changed", { height });
  });
});

// The saved draft comes with the handshake, so a form waits for it.
const ready = Promise.race([handshake.catch(() => undefined), pause(handshakePatienceMs)]);

handlers
  .set("ui/notifications/tool-input", (params: { arguments?: object }) => {
    setInput(params.arguments ?? {});
  })
  .set("ui/notifications/tool-result", (result: ToolResult) => ready.then(() => showResult(result, input)))
  .set("ui/notifications/tool-cancelled", cancel)
  .set("ui/notifications/host-context-changed", applyLook)
  .set("ui/resource-teardown", () => Promise.race([saveState(), pause(teardownPatienceMs)]));

tell(say("script.loading"));

const { openai } = self;
if (openai) {
  // The model can read all of a widget's state but this key, and a draft is no answer.
  openState(openai.widgetState?.privateContent, (state) => openai.setWidgetState?.({ privateContent: state }));
  watchHeight((height) => openai.notifyIntrinsicHeight?.(height));
  const follow = (): void => {
    const { theme, toolInput, toolOutput, toolResponseMetadata, widgetState } = self.openai!;
    applyLook({ theme });
    if (toolInput) setInput(toolInput);
    if (toolOutput ?? toolResponseMetadata ?? widgetState)
      void showResult({ structuredContent: toolOutput, _meta: toolResponseMetadata }, input);
  };
  addEventListener("openai:set_globals", follow);
  follow();
}
