// Finds the system's Chromium. Run as a program, it fails if there is none.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

function findChromium() {
  const names = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
  const candidates = process.env.CHROMIUM
    ? [process.env.CHROMIUM]
    : [
        ...(process.env.PATH ?? "").split(delimiter).flatMap((folder) => names.map((name) => join(folder, name))),
        "/Applications/Chromium.app/Contents/MacOS/Chromium",
        "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
      ];
  const found = candidates.find((path) => existsSync(path));
  if (!found) throw new Error("Install Chromium or Google Chrome, or set CHROMIUM to its path.");
  return found;
}

export const chromiumOptions = () => ({
  executablePath: findChromium(),
  args: ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"],
});

if (process.argv[1] == fileURLToPath(import.meta.url)) findChromium();
