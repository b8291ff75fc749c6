import { notify, part } from "./page";
import { reachOf } from "./reach";

/** Copies a link, or else shows it to be copied by hand. */
export async function share(link: string): Promise<void> {
  const reach = reachOf(location);
  const remark = reach
    ? `It works only on ${reach}. To send the form to someone, download it from the Embed tab.`
    : "The form is in the link itself, and goes to no server.";
  try {
    await navigator.clipboard.writeText(link);
    notify(`The link is copied. ${remark}`);
  } catch {
    notify(`The clipboard is not allowed here, so copy the link below. ${remark}`);
    const field = Object.assign(document.createElement("input"), { value: link, readOnly: true, ariaLabel: "Link" });
    part("notice").append(field);
    field.select();
  }
}
