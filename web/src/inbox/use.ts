// The record of a call that a grant has allowed. It has no form, since nobody answered one.

import { say } from "../words";
import { callPanel } from "./call";
import { make } from "./parts";
import { post, type Summary, type View } from "./server";

export function recordOfUse({ id, grant }: Summary): HTMLElement {
  const cause = make("span", "", say("inbox.grants.allowed", { id: grant }));
  const record = make("article", "", make("header", "", cause, make("bdi", "id", id)));
  post<View>("view", () => ({ id })).then(
    ({ approval }) => {
      record.append(callPanel(approval!));
    },
    (error: unknown) => {
      record.append(make("p", "notice", say("inbox.failed", { reason: (error as Error).message })));
    },
  );
  return record;
}
