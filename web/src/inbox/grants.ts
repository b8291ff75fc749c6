// The grants, each with its uses and a button that revokes it.

import { say } from "../words";
import { searchHistory } from "./history";
import { dateOf, time, withCode } from "./labels";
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
  uses: number;
  used_at: number;
}

const notice = byId("revoked");
let items = new Map<string, HTMLElement>();
/** What the server's list last told of the grants. */
let listed = "";

function failed(error: unknown): void {
  notice.textContent = say("inbox.failed", { reason: (error as Error).message });
}

async function load(): Promise<void> {
  const { grants } = await post<{ grants: Grant[] }>("grants", () => ({}));
  items = new Map(grants.map((grant) => [grant.id, items.get(grant.id) ?? itemFor(grant)]));
  for (const grant of grants) drawUses(items.get(grant.id)!, grant);
  arrange(byId("grant-list"), [...items.values()]);
  byId("no-grants").hidden = grants.length > 0;
}

/** In place, so that an item that is unfolded or has the focus stays so. */
function drawUses(item: HTMLElement, { uses, used_at }: Grant): void {
  const text = uses ? say("inbox.grants.uses", { n: `${uses}`, when: dateOf(used_at) }) : say("inbox.grants.unused");
  item.querySelector(".uses")!.textContent = text;
  item.querySelector<HTMLElement>(".show-uses")!.hidden = !uses;
}

function itemFor(grant: Grant): HTMLElement {
  const { tool, gist, subject, folder, chat } = grant;
  const none = say("inbox.grants.no_subject");
  const place = folder ? make("bdi", "", folder) : make("bdi", "warn", ...withCode(say("inbox.grants.no_folder")));
  const line = make(
    "summary",
    "",
    make(
      "span",
      "head",
      make("bdi", "", tool),
      make("span", "badge", chat ? say("inbox.grants.chat") : say("inbox.grants.always")),
    ),
    subject ? make("code", "gist", inOrder(gist)) : make("span", "gist quiet", none),
    make("span", "byline", place, ...(chat ? [make("bdi", "", chat)] : []), time(grant.granted_at, "date")),
    make("span", "uses quiet"),
  );
  const showUses = make("button", "show-uses", say("inbox.grants.show_uses"));
  showUses.onclick = () => {
    searchHistory(grant.id);
  };
  const unfolded = make("div", "", make("pre", "", inOrder(subject || none)), showUses);
  const button = make("button", "", say("inbox.grants.revoke"));
  button.ariaLabel = say("inbox.grants.revoke_one", { tool, subject: gist || none });
  button.onclick = ({ detail }) => {
    // The second half of a double click would land on the next grant.
    if (detail < 2) revoke(grant).catch(failed);
  };
  return make("li", "", make("details", "row", line, unfolded), button);
}

async function revoke({ id, tool }: Grant): Promise<void> {
  await post("revoke", () => ({ id }));
  const item = items.get(id);
  const neighbour = (item?.nextElementSibling ?? item?.previousElementSibling)?.querySelector("summary");
  notice.textContent = say("inbox.grants.revoked", { tool });
  (neighbour ?? notice).focus();
  await load();
}

/** Takes the number of grants in the server's list, and its mark of their latest use. */
export function updateGrants(count: number, latestUse: number): void {
  const now = `${count} ${latestUse}`;
  if (now != listed && isShown("grants")) load().catch(failed);
  listed = now;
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
