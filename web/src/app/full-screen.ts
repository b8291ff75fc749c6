// The switch to the host's full screen. The person presses it: a host loads the view again whenever
// its chat is reopened, and the view must not take over each time.

import { say } from "../words";
import { request } from "./host";
import { applyLook, isFullScreen, offersFullScreen, watchLook } from "./look";
import { saveState } from "./state";

async function switchTo(wanted: "inline" | "fullscreen"): Promise<void> {
  void saveState(); // A host may load the view again in its new place.
  try {
    const { mode } = await request<{ mode?: string }>("ui/request-display-mode", { mode: wanted });
    if (mode) applyLook({ displayMode: mode });
  } catch {
    // Refused, so the view stays as it is.
  }
}

export function leaveFullScreen(): void {
  if (isFullScreen()) void switchTo("inline");
}

/** Puts the switch above a form, for as long as the host has such a mode. */
export function offerFullScreen(form: HTMLElement): void {
  const button = document.createElement("button");
  button.style.cssText = `display:block;margin:0 0 6px auto;padding:4px 12px;border:1px solid #8885;border-radius:8px;
    background:none;color:var(--color-text-primary,CanvasText);font:13px/1.4 var(--font-sans,system-ui);cursor:pointer`;
  button.onclick = () => void switchTo(isFullScreen() ? "inline" : "fullscreen");
  watchLook(() => {
    button.textContent = isFullScreen() ? say("script.full_screen.leave") : say("script.full_screen");
    if (!offersFullScreen()) button.remove();
    else if (!button.isConnected) form.before(button);
  });
}
