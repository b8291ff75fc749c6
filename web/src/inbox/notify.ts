// Tells a person who is looking elsewhere that a request has come.

import { say } from "../words";
import { agentOf } from "./labels";
import { byId } from "./parts";
import { report, type Summary } from "./server";

const button = byId("notify");
const permission = (): NotificationPermission => ("Notification" in window ? Notification.permission : "denied");

button.hidden = permission() != "default";
button.onclick = () => {
  void Notification.requestPermission().then(() => {
    button.hidden = permission() != "default";
    reportSight();
  });
};

/** If this tab can tell the person nothing, the server does so on the desktop. */
export function reportSight(): void {
  report(document.hasFocus() || permission() == "granted");
}
addEventListener("focus", reportSight);
addEventListener("blur", reportSight);

export function notify(arrival: Summary): void {
  byId("arrivals").textContent = say("inbox.arrival", { agent: agentOf(arrival), title: arrival.title });
  if (document.hasFocus() || permission() != "granted") return;
  // The tag makes one notice of those from several tabs.
  const notice = new Notification(arrival.title, {
    body: say("inbox.asked_by", { agent: agentOf(arrival) }),
    tag: arrival.id,
  });
  notice.onclick = () => {
    focus();
    notice.close();
  };
}
