/** Puts a sentence where the card would be. With a cause, even an empty one, it is an alert. */
export function showNotice(host: HTMLElement, sentence: string, cause?: string): void {
  const notice = document.createElement("div");
  notice.className = "af-card af-box";
  notice.part.add("card");
  notice.role = cause === undefined ? "status" : "alert";
  notice.textContent = sentence;
  if (cause) notice.appendChild(document.createElement("small")).textContent = cause;
  host.shadowRoot!.replaceChildren(notice);
}

/** After this long a form that needs the module says that it has not started, but goes on trying. */
export const patienceMs = 10_000;

export const tooSlow = "the module is taking too long to arrive";
