// The host's theme and room, and the height that the host is told.

export interface Look {
  theme?: string | undefined;
  styles?: { variables?: Record<string, string | undefined>; css?: { fonts?: string } };
  containerDimensions?: { height?: number; maxHeight?: number; width?: number; maxWidth?: number };
}

const root = document.documentElement;
const fonts = document.head.appendChild(document.createElement("style"));

/** Takes a whole context or a change, which leaves the rest as it is. */
export function applyLook({ theme, styles, containerDimensions }: Look): void {
  if (containerDimensions) fit(containerDimensions);
  if (theme == "light" || theme == "dark") root.style.colorScheme = theme;
  for (const [name, value] of Object.entries(styles?.variables ?? {})) {
    if (name.startsWith("--")) root.style.setProperty(name, value ?? null);
  }
  if (styles?.css?.fonts) fonts.textContent = styles.css.fonts;
}

/** The body scrolls within the room, since a host may cut off a frame that would outgrow it. */
function fit({ height, maxHeight, width, maxWidth }: NonNullable<Look["containerDimensions"]>): void {
  const pixels = (length?: number): string => (length ? `${length}px` : "");
  Object.assign(document.body.style, {
    boxSizing: "border-box",
    height: pixels(height),
    maxHeight: pixels(maxHeight),
    maxWidth: pixels(width ?? maxWidth),
    overflow: "auto",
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
