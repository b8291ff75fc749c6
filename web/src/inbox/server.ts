// The page's calls to its server. The shapes are those of package page.

import type { Call } from "./call";

export type Status = "pending" | "answered" | "declined" | "cancelled";

type TerminalCause = `${"allowed" | "denied" | "answered"}_in_terminal` | "left_to_terminal";

export interface Summary {
  id: string;
  agent: string;
  title: string;
  status: Status;
  asked_at: number;
  finished_at: number;
  finished_by: string;
  is_approval: boolean;
  subject: string;
  project: string;
  expires_at: number;
  outcome: Status | "allowed" | "denied" | "unknown";
  scope: "" | "once" | "chat" | "always";
  /** The id of the grant that allowed it, if nobody was asked. */
  grant: string;
  cause: "" | "withdrawn" | "expired" | "abandoned" | "moved_on" | TerminalCause;
  awaited: boolean;
  collected: boolean;
  /** Only the history gives it. */
  answer?: string;
  /** Why a search has found it, where its row does not show that. */
  matches?: { in: "answer" | "not_chosen" | "request"; text: string }[];
}

export interface Listing {
  build: string;
  requests: Summary[];
  grants: number;
  latest_use: number;
}

export interface View {
  html: string;
  status: Status;
  draft: string;
  result: string;
  approval: Call | null;
  message: string;
  description: string;
  /** The ids of the reviews whose files can be read beyond their diffs. */
  context?: string[] | null;
}

/** The server has answered, and said no. */
export class Refused extends Error {
  constructor(
    message: string,
    readonly status: number,
  ) {
    super(message);
  }
}

/** Tells this tab's answer from another's. */
export const tab = crypto.randomUUID();

const retryMs = 500;

export function address(route: string): URL {
  const url = new URL(route, location.href);
  url.searchParams.set("token", new URLSearchParams(location.search).get("token") ?? "");
  return url;
}

/** Tries until the server answers, since it may be down for a moment. Every route is safe to repeat. */
export async function post<T>(route: string, body: () => object): Promise<T> {
  for (;;) {
    try {
      const response = await fetch(address(route), { method: "POST", body: JSON.stringify({ tab, ...body() }) });
      const text = await response.text();
      if (response.ok) return JSON.parse(text) as T;
      const reason = text.startsWith("{") ? (JSON.parse(text) as { error: string }).error : text.trim();
      throw new Refused(reason, response.status);
    } catch (error) {
      if (error instanceof Refused) throw error;
      await new Promise((resolve) => setTimeout(resolve, retryMs));
    }
  }
}

let socket: WebSocket | undefined;

/** Tells the server whether the person would learn of an arrival from this tab. */
export function report(watching: boolean): void {
  if (socket?.readyState == WebSocket.OPEN) socket.send(watching ? "watching" : "away");
}

/** Follows the list of requests for as long as the page is open. */
export function follow(onList: (listing: Listing) => void, onLink: (connected: boolean) => void): void {
  socket = new WebSocket(address("events").href.replace(/^http/, "ws"));
  socket.onmessage = ({ data }: MessageEvent<string>) => {
    const listing = JSON.parse(data) as Listing;
    onLink(true);
    // Another askform now serves the page, and its forms need its script.
    if (listing.build != VERSION) location.reload();
    else onList(listing);
  };
  socket.onclose = () => {
    onLink(false);
    void reachable().then(() => {
      follow(onList, onLink);
    });
  };
}

/** Probes with fetch, because browsers wait ever longer between WebSockets that fail. */
async function reachable(): Promise<void> {
  do await new Promise((resolve) => setTimeout(resolve, retryMs));
  while (!(await fetch(location.href, { method: "HEAD" }).catch(() => undefined))?.ok);
}
