/**
 * Puts off work that needs a layout while the document is still being read. By the first
 * frame, or the document's end if that comes sooner, the browser needs that layout anyway.
 */
export function byFirstFrame(work: () => void): void {
  if (document.readyState != "loading") {
    work();
    return;
  }
  const run = (): void => {
    cancelAnimationFrame(frame);
    document.removeEventListener("DOMContentLoaded", run);
    work();
  };
  const frame = requestAnimationFrame(run);
  document.addEventListener("DOMContentLoaded", run);
}
