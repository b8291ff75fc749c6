// The grants, each with a button that revokes it.

import { say } from "../words";
import { time } from "./labels";
import { arrange, byId, inOrder, make } from "./parts";
import { post } from "./server";
import { addView, isShown } from "./views";

interface Grant {
  id: string;
  tool: string;
  gist: string;
  subject: string;
  folder: string;
  chat: string;
  granted_at: number;
}

const notice = byId("revoked");
let items = new Map<string, HTMLElement>();
let count = 0;

function failed(error: unknown): void {
  notice.textContent = say("inbox.failed", { reason: (error as Error).message });
}

async function load(): Promise<void> {
  const { grants } = await post<{ grants: Grant[] }>("grants", () => ({}));
  items = new Map(grants.map((grant) => [grant.id, items.get(grant.id) ?? itemFor(grant)]));
  arrange(byId("grant-list"), [...items.values()]);
  byId("no-grants").hidden = grants.length > 0;
}

function itemFor(grant: Grant): HTMLElement {
  const { tool, gist, subject, folder, chat } = grant;
  const none = say("inbox.grants.no_subject");
  const line = make(
    "summary",
    "",
    make("span", "head", make("bdi", "", tool), make("span", "badge", chat ? say("inbox.grants.chat") : say("inbox.grants.always"))),
    subject ? make("code", "gist", inOrder(gist)) : make("span", "gist quiet", none),
    make("span", "byline", ...[folder, chat].filter(Boolean).map((text) => make("bdi", "", text)), time(grant.granted_at, "date")),
  );
  const button = make("button", "", say("inbox.grants.revoke"));
  button.ariaLabel = say("inbox.grants.revoke_one", { tool, subject: gist || none });
  button.onclick = ({ detail }) => {
    // The second half of a double click would land on the next grant.
    if (detail < 2) revoke(grant).catch(failed);
  };
  return make("li", "", make("details", "row", line, make("pre", "", inOrder(subject || none))), button);
}

async function revoke({ id, tool }: Grant): Promise<void> {
  await post("revoke", () => ({ id }));
  const item = items.get(id);
  const neighbour = (item?.nextElementSibling ?? item?.previousElementSibling)?.querySelector("summary");
  notice.textContent = say("inbox.grants.revoked", { tool });
  (neighbour ?? notice).focus();
  await load();
}

/** Takes the number of grants in the server's list. */
export function updateGrants(now: number): void {
  if (now != count && isShown("grants")) load().catch(failed);
  count = now;
}

addView("grants", {
  enter() {
    notice.textContent = "";
    load().catch(failed);
  },
  focus() {
    byId("grants").querySelector("h2")!.focus();
  },
});
