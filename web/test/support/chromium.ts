// Finds the system's Chromium. Run as a program, it fails if there is none.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

import { chromium, type Browser } from "playwright-core";

function findChromium(...preferred: string[]) {
  const names = [...preferred, "chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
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

export const chromiumOptions = (...preferred: string[]) => ({
  executablePath: findChromium(...preferred),
  args: ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"],
});

// Only the last --disable-features counts, so this repeats what is needed of Playwright's own.
const disabled = [
  ...["AimEnabled", "DestroyProfileOnBrowserClose", "LensOverlay", "PaintHolding"], // They get in the way of automation.
  ...["HttpsUpgrades", "MediaRouter", "NetworkTimeServiceQuerying", "OptimizationHints", "PreconnectToSearch"], // They use the network.
  ...["WebUIOmniboxPopup", "WebUIOmniboxAimPopup"], // Each context would load the address bar's pages, at more cost than its own.
];

function start({ executablePath, args }, without: string[]): Promise<Browser> {
  const features = `--disable-features=${[...disabled, ...without].join()}`;
  return chromium.launch({ executablePath, args: [...args, features] });
}

/** Starts the whole browser under Playwright, without the features above and any that are named. */
export const launch = (...without: string[]) => start(chromiumOptions(), without);

/** The same with Chromium's headless shell, where there is one. It has the same engine, and costs a third less. */
export const launchShell = (...without: string[]) => start(chromiumOptions("chromium-headless-shell"), without);

if (process.argv[1] == fileURLToPath(import.meta.url)) findChromium();
