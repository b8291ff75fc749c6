// The host's theme, and the height that the host is told.

export interface Look {
  theme?: string | undefined;
  styles?: { variables?: Record<string, string | undefined>; css?: { fonts?: string } };
}

const root = document.documentElement;
const fonts = document.head.appendChild(document.createElement("style"));

/** Takes a whole context or a change, which leaves the rest as it is. */
export function applyLook({ theme, styles }: Look): void {
  if (theme == "light" || theme == "dark") root.style.colorScheme = theme;
  for (const [name, value] of Object.entries(styles?.variables ?? {})) {
    if (name.startsWith("--")) root.style.setProperty(name, value ?? null);
  }
  if (styles?.css?.fonts) fonts.textContent = styles.css.fonts;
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
