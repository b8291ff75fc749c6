// Under `askform preview`, the page names a revision of its forms.

/** Calls onChange with a new copy of the page whenever the revision changes, once isBusy is false. */
export function watch(onChange: (page: Document) => void, isBusy = (): boolean => false): void {
  let { revision } = document.body.dataset;
  const look = async (): Promise<void> => {
    const response = await fetch("revision");
    if (!response.ok || (await response.text()) == revision || isBusy()) return;
    const page = new DOMParser().parseFromString(await (await fetch(location.pathname)).text(), "text/html");
    if (!page.body.dataset.revision || isBusy()) return;
    ({ revision } = page.body.dataset);
    onChange(page);
  };
  const poll = async (): Promise<void> => {
    const stopped = await look().then(() => false, () => true);
    document.getElementById("stopped")!.hidden = !stopped;
    setTimeout(() => void poll(), stopped ? 3000 : 500);
  };
  if (revision) void poll();
}
