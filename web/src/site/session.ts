// What outlasts a reload in this tab. The page works where storage is refused or full.

const prefix = `askform-site:${location.pathname.replace(/[^/]*$/, "")}:`;

export function recall(key: string): string | null {
  try {
    return sessionStorage.getItem(prefix + key);
  } catch {
    return null;
  }
}

/** Returns false if the value could not be kept. */
export function keep(key: string, value: string): boolean {
  try {
    sessionStorage.setItem(prefix + key, value);
    return true;
  } catch {
    // An older value must not come back in place of this one.
    if (recall(key) !== null) sessionStorage.removeItem(prefix + key);
    return false;
  }
}

/** The stylesheet reads the theme and the width from their radios, so they need only be kept. */
export function keepSwitches(): void {
  for (const radio of document.querySelectorAll<HTMLInputElement>(".switch input")) {
    if (recall(radio.name) == radio.id) radio.checked = true;
    radio.onchange = () => {
      keep(radio.name, radio.id);
    };
  }
}
