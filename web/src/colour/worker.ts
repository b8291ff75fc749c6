// The worker that runs highlight.js.

import type * as highlight from "../../third_party/highlight/bundle";
import { plain, toneOf, type Code, type Tones } from "./tones";

/** The server puts the library ahead of this script. */
declare const library: typeof highlight;

const { core, ...languages } = library;
for (const [name, language] of Object.entries(languages)) core.registerLanguage(name, language);

/** What highlight.js writes: a scope's start, a scope's end, one escaped character, or text. */
const markup = /<span class="([^"]*)">|(<\/span>)|(&[^;]+;)|[^<&]+/g;

function tonesOf({ names, text }: Code): Tones {
  const language = names.find((name) => core.getLanguage(name));
  if (!language) return "";
  const { value } = core.highlight(text, { language, ignoreIllegals: true });
  const scopes = [plain];
  let tones = "";
  for (const [written, scope, end, escaped] of value.matchAll(markup)) {
    const tone = scopes.at(-1)!;
    if (scope) scopes.push(toneOf(scope) ?? tone);
    else if (end) scopes.pop();
    else tones += escaped ? tone : written.replace(/[^\n]/g, tone);
  }
  return tones.length == text.length ? tones : "";
}

onmessage = ({ data }: MessageEvent<Code>) => {
  postMessage(tonesOf(data));
};
