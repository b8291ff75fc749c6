// The record of a call that a grant has allowed. It has no form, since nobody answered one.

import { say } from "../words";
import { callPanel } from "./call";
import { make } from "./parts";
import { post, type Summary, type View } from "./server";

export function recordOfUse({ id, grant }: Summary): HTMLElement {
  const header = make("header", "", make("span", "", say("inbox.grants.allowed", { id: grant })), make("bdi", "id", id));
  const record = make("article", "", header);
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
