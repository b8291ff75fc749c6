// What the page says of a request: who asked and when, what about, and how it ended.

import { say, sayIn } from "../words";
import { inOrder, make } from "./parts";
import type { Summary } from "./server";

const english = { say: sayIn("en") };

const minuteMs = 60_000;
/** An approval's time limit is worth a mention once it is this near. */
const soonMs = 10 * minuteMs;

const relative = new Intl.RelativeTimeFormat([], { style: "narrow" });
const dated = new Intl.DateTimeFormat([], { dateStyle: "medium", timeStyle: "short" });

export const agentOf = ({ agent }: Summary): string => agent || say("inbox.unnamed");

function fromNow(at: number): string {
  const minutes = (at - Date.now()) / minuteMs;
  if (Math.abs(minutes) < 1)
    return minutes > 0 ? relative.format(Math.ceil(minutes * 60), "second") : say("inbox.just_now");
  if (Math.abs(minutes) < 60) return relative.format(Math.trunc(minutes), "minute");
  return Math.abs(minutes) < 48 * 60
    ? relative.format(Math.trunc(minutes / 60), "hour")
    : relative.format(Math.trunc(minutes / 60 / 24), "day");
}

export const dateOf = (at: number): string => dated.format(at);

const clocks = {
  date: dateOf,
  age: (at: number) => fromNow(Math.min(at, Date.now())),
  expiry: (at: number) => (at - Date.now() < soonMs ? say("inbox.expires", { when: fromNow(at) }) : ""),
};
type Clock = keyof typeof clocks;

export function time(at: number, clock: Clock, className = ""): HTMLElement {
  const element = make("time", className, clocks[clock](at));
  element.dateTime = new Date(at).toISOString();
  if (clock != "date") element.dataset.clock = clock;
  return element;
}

setInterval(() => {
  for (const element of document.querySelectorAll<HTMLTimeElement>("time[data-clock]")) {
    const text = clocks[element.dataset.clock as Clock](Date.parse(element.dateTime));
    if (text != element.textContent) element.textContent = text;
  }
}, 1000);

const expiry = ({ status, expires_at }: Summary): HTMLElement[] =>
  status == "pending" && expires_at ? [time(expires_at, "expiry", "badge bad")] : [];

/** Who asked, from where, and when it was asked or ended. */
export function byline(summary: Summary, clock: Clock): HTMLElement {
  const { agent, project } = summary;
  // The hook names its agent in English, since the history is filtered by that name.
  const named = agent.endsWith(english.say("inbox.call.agent", { agent: "", project }));
  const where = project && !named ? [make("bdi", "project", project)] : [];
  return make(
    "span",
    "byline",
    make("bdi", "agent", agentOf(summary)),
    ...where,
    time(summary.finished_at || summary.asked_at, clock),
    ...(clock == "date" ? expiry(summary) : []),
  );
}

export const isUncollected = ({ status, outcome, collected, awaited }: Summary): boolean =>
  status != "cancelled" && ["answered", "declined"].includes(outcome) && !collected && !awaited;

/** Makes code of what a sentence has in backticks, with any NUL there replaced by `filling`. */
export const withCode = (sentence: string, filling = ""): (Node | string)[] =>
  sentence.split("`").map((part, i) => (i % 2 ? make("code", "", part.split("\0").join(filling)) : part));

/** The id may be pasted into a shell, so it is quoted for one. It goes in last, since it may hold a backtick. */
export function howToCollect({ id }: Summary): (Node | string)[] {
  const quoted = /^[\w.:/@+-]+$/.test(id) ? id : `'${id.replaceAll("'", "'\\''")}'`;
  return withCode(say("inbox.collect", { id: "\0" }), quoted);
}

export function causeOf({ cause }: Summary): string {
  const sentences: Partial<Record<Summary["cause"], string>> = {
    withdrawn: say("inbox.cause.withdrawn"),
    expired: say("inbox.cause.expired"),
    abandoned: say("inbox.cause.abandoned"),
    moved_on: say("inbox.cause.moved_on"),
  };
  return sentences[cause] ?? "";
}

/** What became of a request that went to a host's own prompt. */
export function inTerminal(cause: Summary["cause"]): string | undefined {
  const endings: Partial<Record<Summary["cause"], string>> = {
    allowed_in_terminal: say("inbox.outcome.allowed_in_terminal"),
    denied_in_terminal: say("inbox.outcome.denied_in_terminal"),
    answered_in_terminal: say("inbox.outcome.answered_in_terminal"),
    left_to_terminal: say("inbox.outcome.left_to_terminal"),
  };
  return endings[cause];
}

export function outcomeBadge({ outcome, scope, grant, cause }: Summary): HTMLElement {
  if (grant) return make("span", "badge good", say("inbox.outcome.granted"));
  const badges: Record<Summary["outcome"], [tone: string, text: string]> = {
    pending: ["", ""],
    unknown: ["", ""],
    answered: ["good", say("inbox.outcome.answered")],
    allowed: [
      "good",
      scope == "always"
        ? say("inbox.outcome.always")
        : scope == "chat"
          ? say("inbox.outcome.chat")
          : say("inbox.outcome.once"),
    ],
    denied: ["bad", say("inbox.outcome.denied")],
    declined: ["", say("inbox.outcome.declined")],
    cancelled: cause == "expired" ? ["warn", say("inbox.outcome.expired")] : ["", say("inbox.outcome.cancelled")],
  };
  const [tone, text] = badges[outcome];
  return make("span", `badge ${tone}`, inTerminal(cause) ?? text);
}

/** The title with what state the request is in, and the start of its subject. */
export function heading(summary: Summary): HTMLElement[] {
  const { status, is_approval, awaited, subject } = summary;
  const badges = isUncollected(summary) ? [make("span", "badge warn", say("inbox.uncollected"))] : [];
  if (status != "pending") badges.push(outcomeBadge(summary));
  else if (is_approval) badges.push(...expiry(summary), make("span", "tag", say("inbox.approval")));
  else if (!awaited) badges.push(make("span", "badge", say("inbox.unawaited")));
  const head = make("span", "head", make("bdi", "", summary.title), ...badges);
  return subject
    ? [head, is_approval ? make("code", "gist", inOrder(subject)) : make("bdi", "gist quiet", subject)]
    : [head];
}
