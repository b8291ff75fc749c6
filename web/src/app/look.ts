// The host's theme and room, and the height that the host is told.

export interface Look {
  theme?: string | undefined;
  styles?: { variables?: Record<string, string | undefined>; css?: { fonts?: string } };
  containerDimensions?: { height?: number; maxHeight?: number; width?: number; maxWidth?: number };
  displayMode?: string | undefined;
  availableDisplayModes?: string[];
  safeAreaInsets?: { top: number; right: number; bottom: number; left: number };
}

const root = document.documentElement;
const fonts = document.head.appendChild(document.createElement("style"));
/** VS Code gives the colours of two of its icons for text, which on a light theme cannot be read. */
const tooPale = /--vscode-(testing-iconPassed|editorWarning-foreground)/;

/** All that the host has said so far. */
const look: Look = {};

export const isFullScreen = (): boolean => look.displayMode == "fullscreen";
export const offersFullScreen = (): boolean => !!look.availableDisplayModes?.includes("fullscreen");

let tellWatcher = (): void => undefined;

/** Calls back now, and after each change. */
export function watchLook(changed: () => void): void {
  tellWatcher = changed;
  changed();
}

/** Takes a whole context or a change, which leaves the rest as it is. */
export function applyLook(change: Look): void {
  const { theme, styles } = change;
  Object.assign(look, change);
  fit();
  tellWatcher();
  if (theme == "light" || theme == "dark") root.style.colorScheme = theme;
  for (const [name, value] of Object.entries(styles?.variables ?? {})) {
    if (name.startsWith("--") && !tooPale.test(value ?? "")) root.style.setProperty(name, value ?? null);
  }
  if (styles?.css?.fonts) fonts.textContent = styles.css.fonts;
}

/**
 * The body scrolls within the room, since a host may cut off a frame that would outgrow it. In full screen
 * the frame is the room, but for any edges that the host covers.
 */
function fit(): void {
  if (!look.containerDimensions && !look.displayMode) return;
  const { height, maxHeight, width, maxWidth } = (isFullScreen() ? undefined : look.containerDimensions) ?? {};
  const { top = 0, right = 0, bottom = 0, left = 0 } = look.safeAreaInsets ?? {};
  const pixels = (length?: number): string => (length ? `${length}px` : "");
  Object.assign(document.body.style, {
    boxSizing: "border-box",
    height: pixels(height),
    maxHeight: pixels(maxHeight),
    maxWidth: pixels(width ?? maxWidth),
    overflow: "auto",
    padding: isFullScreen() ? [top, right, bottom, left].map((inset) => `${inset + 8}px`).join(" ") : "",
  });
  root.style.overflow = (height ?? maxHeight) ? "hidden" : ""; // Otherwise the body's overflow would be the frame's.
}

/** Measures the body, whose height does not depend on the frame's, so that it settles. */
export function watchHeight(report: (height: number) => void): void {
  let reported: number | undefined;
  const measure = (): void => {
    const height = Math.ceil(document.body.getBoundingClientRect().height);
    if (height != reported) report((reported = height));
  };
  new ResizeObserver(measure).observe(document.body);
  measure(); // A frame that is out of sight gets no observations.
}
