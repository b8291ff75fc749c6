// Which words two texts share, and which line has become which.

/** Comparing takes time in proportion to both lengths. Past this many pairs it is not tried. */
const mostPairs = 250_000;
/** Texts that share less than this are not one another's revision, and marks on them would be noise. */
const leastLikeness = 0.45;

export type Stretch = [start: number, end: number];

/** Scripts that are written without spaces go letter by letter. */
const wordsOf = (text: string): string[] =>
  text.match(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|[\p{L}\p{M}\p{N}_]+|\s+|[^]/gu) ?? [];

/** The pairs of places, rising in both lists, with the greatest total worth. A pair worth 0 is never taken. */
function bestPairs<T>(a: T[], b: T[], worth: (a: T, b: T) => number): [number, number][] {
  const width = b.length + 1;
  const best = new Float32Array((a.length + 1) * width);
  for (let i = a.length - 1; i >= 0; i--) {
    for (let j = b.length - 1; j >= 0; j--) {
      const at = i * width + j;
      best[at] = Math.max(best[at + width]!, best[at + 1]!, best[at + width + 1]! + worth(a[i]!, b[j]!));
    }
  }
  const pairs: [number, number][] = [];
  for (let i = 0, j = 0; i < a.length && j < b.length; ) {
    const at = i * width + j;
    if (best[at] == best[at + width]) i++;
    else if (best[at] == best[at + 1]) j++;
    else pairs.push([i++, j++]);
  }
  return pairs;
}

const vocabularyOf = (text: string): Set<string> => new Set(wordsOf(text).filter((word) => word.trim()));

/** From 0 to 1, by the letters of the words that both have. It is 0 for texts that are not alike. */
function likeness(a: Set<string>, b: Set<string>): number {
  let [shared, all] = [0, 0];
  for (const word of b) all += word.length;
  for (const word of a) {
    all += word.length;
    if (b.has(word)) shared += 2 * word.length;
  }
  return shared > all * leastLikeness ? shared / all : 0;
}

/** Gives the places of the texts that have become one another, in order. */
export function revisions(before: string[], after: string[]): [number, number][] {
  const [a, b] = [before.map(vocabularyOf), after.map(vocabularyOf)];
  if (a.length * b.length <= mostPairs / 25) return bestPairs(a, b, likeness);
  // So long a run is mostly one edit, made on each line.
  return a.flatMap((words, i): [number, number][] => (b[i] && likeness(words, b[i]) ? [[i, i]] : []));
}

/** Gives the stretches of each text that the other has not. */
export function changedWords(before: string, after: string): [Stretch[], Stretch[]] {
  const [a, b] = [wordsOf(before), wordsOf(after)];
  if (a.length * b.length > mostPairs) return [[], []];
  const pairs = bestPairs(a, b, (x, y) => (x == y ? (x.trim() ? x.length : 0.25) : 0));
  return [stretchesBut(a, new Set(pairs.map(([i]) => i))), stretchesBut(b, new Set(pairs.map(([, j]) => j)))];
}

/**
 * Changed words with only a space between them are one stretch, which has no space at its ends.
 * An indent counts only if nothing else has changed.
 */
function stretchesBut(words: string[], kept: Set<number>): Stretch[] {
  const runs: Stretch[] = [];
  let at = 0;
  words.forEach((word, i) => {
    const start = at;
    at += word.length;
    if (kept.has(i)) return;
    const last = runs.at(-1);
    if (last && (last[1] == start || (words[i - 1] == " " && last[1] == start - 1))) last[1] = at;
    else runs.push([start, at]);
  });
  const text = words.join("");
  return runs.flatMap(([start, end]): Stretch[] => {
    const run = text.slice(start, end);
    if (!run.trim()) return !start && runs[1] ? [] : [[start, end]];
    return [[end - run.trimStart().length, start + run.trimEnd().length]];
  });
}
