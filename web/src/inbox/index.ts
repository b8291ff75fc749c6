// The inbox's page: one for all the agents of a user.

import { fetchModule, modulePath } from "../element/download";
import { defineElement } from "../element/element";
import { embedder } from "../element/embedder";
import { notify } from "./notify";
import { byId } from "./parts";
import { update } from "./queue";
import { address, follow } from "./server";

embedder.module = () => fetchModule(address(modulePath));
defineElement();

let listed = false;

follow(
  (requests) => {
    const arrivals = update(requests);
    if (listed) arrivals.forEach(notify);
    listed = true;
  },
  (connected) => {
    byId("offline").hidden = connected;
  },
);
