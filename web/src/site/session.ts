// What outlasts a reload in this tab. The page works where storage is refused or full.

/** Two sites on one origin keep their things apart. */
export const prefix = `askform-site:${location.pathname.replace(/[^/]*$/, "")}:`;

export function recall(key: string): string | null {
  try {
    return sessionStorage.getItem(prefix + key);
  } catch {
    return null;
  }
}

export function forget(key: string): void {
  if (recall(key) !== null) sessionStorage.removeItem(prefix + key);
}

export function keep(key: string, value: string): void {
  try {
    sessionStorage.setItem(prefix + key, value);
  } catch {
    forget(key); // An older value must not come back in place of this one.
  }
}

/** The stylesheet reads the theme, the width and the pane from their radios, so they need only be kept. */
export function keepSwitches(): void {
  for (const radio of document.querySelectorAll<HTMLInputElement>(".switch input")) {
    if (recall(radio.name) == radio.id) radio.checked = true;
    radio.onchange = () => {
      keep(radio.name, radio.id);
    };
  }
}
