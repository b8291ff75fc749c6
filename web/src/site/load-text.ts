/**
 * Reads a text that one of the site's scripts carries. A page opened as a file may fetch nothing, but may load a
 * script.
 */
export function loadText(file: string, key = "text"): Promise<string> {
  return new Promise((resolve, reject) => {
    const script = document.createElement("script");
    script.src = `${file}?v=${VERSION}`;
    script.onload = script.onerror = () => {
      const text = script.dataset[key];
      script.remove();
      if (text === undefined) reject(new Error(`${file} is missing`));
      else resolve(text);
    };
    document.head.append(script);
  });
}
