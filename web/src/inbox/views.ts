// Which view shows, and which request is open. The address keeps both for a reload.

import { byId } from "./parts";

const names = ["waiting", "history", "grants"] as const;
export type ViewName = (typeof names)[number];

const place = new URLSearchParams(location.hash.slice(1));
const buttons = [...byId("views").querySelectorAll("button")];
const scrolled = new Map<ViewName, number>();
let shown: ViewName = names.find((name) => name == place.get("view")) ?? "waiting";

/** What a view does when it comes into sight, and where its focus begins. */
interface View {
  enter?(): void;
  focus(): void;
}
const views = new Map<ViewName, View>();

export const isShown = (name: ViewName): boolean => shown == name;

export const requestBeforeReload = place.get("open");

export function remember(key: "view" | "open", value: string | undefined): void {
  if ((place.get(key) ?? undefined) == value) return;
  if (value) place.set(key, value);
  else place.delete(key);
  history.replaceState(null, "", location.search + (place.size ? `#${place}` : ""));
}

export function addView(name: ViewName, view: View): void {
  views.set(name, view);
  if (shown == name) view.enter?.();
}

export function show(name: ViewName): void {
  if (name == shown) return;
  scrolled.set(shown, scrollY);
  shown = name;
  remember("view", name == "waiting" ? undefined : name);
  draw();
  scrollTo(0, scrolled.get(name) ?? 0);
  views.get(name)?.enter?.();
}

export function focusView(): void {
  views.get(shown)?.focus();
}

function draw(): void {
  for (const name of names) byId(name).hidden = name != shown;
  for (const button of buttons) button.ariaCurrent = `${button.value == shown}`;
}

draw();
for (const button of buttons) {
  button.onclick = () => {
    show(button.value as ViewName);
    focusView();
  };
}
byId("skip").onclick = focusView;

// On a narrow screen the side lies across the top, and nothing may scroll under it unseen.
const side = byId("side");
new ResizeObserver(() => {
  document.documentElement.style.setProperty(
    "--bar",
    `${side.offsetWidth == document.body.offsetWidth ? side.offsetHeight : 0}px`,
  );
}).observe(side);
