/** Calls back with each element that it observes, when that comes within a screen or so of being seen. */
export function onNearing(arrive: (element: Element) => void): IntersectionObserver {
  const observer = new IntersectionObserver(
    (entries) => {
      for (const { target } of entries.filter((entry) => entry.isIntersecting)) {
        observer.unobserve(target);
        arrive(target);
      }
    },
    { rootMargin: "1000px" },
  );
  return observer;
}
