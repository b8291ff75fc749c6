// Under `askform preview`, the page names a revision of its forms.

/** Calls onChange with a new copy of the page whenever the revision changes. */
export function watch(onChange: (page: Document) => void): void {
  let { revision } = document.body.dataset;
  const look = async (): Promise<void> => {
    const response = await fetch("revision");
    if (!response.ok || (await response.text()) == revision) return;
    const page = new DOMParser().parseFromString(await (await fetch(location.pathname)).text(), "text/html");
    if (!page.body.dataset.revision) return;
    ({ revision } = page.body.dataset);
    onChange(page);
  };
  const again = (ms: number): void => {
    setTimeout(() => {
      look().then(
        () => { again(500); },
        () => { again(3000); }, // The server has stopped, perhaps for a moment.
      );
    }, ms);
  };
  if (revision) again(500);
}
