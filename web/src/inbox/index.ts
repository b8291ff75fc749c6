// The inbox's page: one for all the agents of a user.

import { fetchModule, modulePath } from "../element/download";
import { defineElement } from "../element/element";
import { embedder } from "../element/embedder";
import { updateGrants } from "./grants";
import { updateHistory } from "./history";
import { notify, reportSight } from "./notify";
import { byId } from "./parts";
import { update } from "./queue";
import { address, follow } from "./server";

embedder.module = () => fetchModule(address(modulePath));
defineElement();

let listed = false;

follow(
  ({ requests, grants, latest_use }) => {
    const arrivals = update(requests);
    if (listed) arrivals.forEach(notify);
    listed = true;
    updateHistory(requests, latest_use);
    updateGrants(grants, latest_use);
    reportSight();
  },
  (connected) => {
    byId("offline").hidden = connected;
  },
);
