// The gallery page: shows the postback and the verdict under each form, and
// under `askform preview` reloads when a file changes.

declare const askform: { validate(form: string, reply: string): Promise<unknown> };

async function showOutcome(form: HTMLElement, postback: string): Promise<void> {
  const outcome = form.parentElement!.querySelector<HTMLElement>(".outcome")!;
  const [sent, verdict] = outcome.querySelectorAll("pre");
  outcome.hidden = false;
  sent!.textContent = postback;
  try {
    verdict!.textContent = JSON.stringify(await askform.validate(form.dataset.form!, postback), null, 2);
  } catch (error) {
    verdict!.textContent = `The validator cannot run here (${String(error)}). Serve this folder over HTTP.`;
  }
}

document.addEventListener("askform:response", (event) => {
  void showOutcome(event.target as HTMLElement, (event as CustomEvent<{ text: string }>).detail.text);
});

async function reloadOnChange(revision: string): Promise<void> {
  const response = await fetch("revision").catch(() => undefined);
  if (response?.ok && (await response.text()) != revision) location.reload();
  else setTimeout(() => void reloadOnChange(revision), response ? 500 : 3000);
}

const { revision } = document.body.dataset;
if (revision) void reloadOnChange(revision);

export {};
