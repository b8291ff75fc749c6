// Seeded forms and drafts, rich in what two readers of the same rule could disagree on.

import { execFileSync } from "node:child_process";

import { repository } from "./cli.ts";

/** What package session makes of each case. See oracle/main.go. */
export const oracle = (cases) =>
  JSON.parse(execFileSync("go", ["run", "./web/test/support/oracle"], { cwd: repository, input: JSON.stringify(cases), maxBuffer: 1 << 30 }));

export function generator(seed) {
  let state = seed * 2654435761;
  const random = () => {
    state = (Math.imul(state ^ (state >>> 15), 2246822507) + 0x9e3779b9) >>> 0;
    return state / 2 ** 32;
  };
  const below = (n) => Math.floor(random() * n);
  const oneOf = (list) => list[below(list.length)];
  const maybe = (value, chance = 0.5) => (random() < chance ? value : undefined);
  const some = (list) => list.filter(() => random() < 0.5);
  const run = (parts, most) => Array.from({ length: below(most + 1) }, () => oneOf(parts)).join("");
  const spaces = ["", "", "", "", " ", "\t", "\u00a0", "\u0085", "\ufeff", "\u3000"];

  /** A sample, perhaps with a slip or with spaces around it. */
  function near(samples, slips) {
    const characters = [...oneOf(samples)];
    while (random() < 0.35) characters.splice(below(characters.length + 1), below(2), maybe(oneOf(slips), 0.8) ?? "");
    return oneOf(spaces) + characters.join("") + oneOf(spaces);
  }

  const letters = [..."aabbkK\u212asS1 -.\n\u2028é😀ж_"];
  const atoms = ["a", "b", "k", "(?i:k)", "(?i:[r-t])", ".", "(?s:.)", "\\d", "\\w", "\\W", "\\s", "\\S", "[^a]", "[a-c\\-]", "\\.", "é", "😀", "\\x{1F600}",
    "[[:upper:]]", "\\pL", "\\p{Cyrillic}", "\\PL", "\\b", "\\B", "^", "$", "(?m:^)", "(?m:$)", "\\A", "\\z", "\\Q.-\\E", "\\n", "[\\]^]", "/"];
  function pattern(depth = 2) {
    const term = () => (depth && random() < 0.25 ? `(${pattern(depth - 1)}${maybe(`|${pattern(depth - 1)}`) ?? ""})` : oneOf(atoms));
    return Array.from({ length: 1 + below(3) }, () => term() + oneOf(["", "", "", "*", "+", "?", "{2}", "{1,3}", "{2,}", "+?"])).join("");
  }

  const formats = {
    email: [["ops@example.com", "a.b+c@x-y.co.", "o'neil@localhost", '"a b"@x.org', "a@[127.0.0.1]", `${"n".repeat(64)}@x.org`, `n@${"d".repeat(63)}.org`,
      `n@${"abcdefghi.".repeat(25)}io`], [...'@.-_ ",;[]é!`{\\\n']],
    uri: [["https://example.com/a?b=%20#c", "http://localhost:8080", "mailto:a@b.c", "file:///tmp/é", "example.com", "http://[::1]/", "TBD: tomorrow",
      "https://example.com/a (short)", "TBD:", "https://", "a:b"], [...":/%#? @[\\1é\n\v\u00a0\u2003\u0085\ufeff"]],
    "date-time": [["2027-03-15T09:30:00Z", "2028-02-29t23:59:59.5+05:30", "2100-02-28T00:00:00z", "2000-02-29T00:00:00Z", "2027-04-30T23:59:60Z", "1900-12-31T19:00:00-00:00"],
      [..."0123456789+-:TZ. "]],
  };
  const numbers = ["0", "3", "2.5", "2,5", "2,50", "-1", "+7", "1000", "1,000", "1.000", "1 000", "1'000", "1.000,5", "1,000.5", "1,000,000", ".5", "5.", "007", "1e3", "25E-1",
    "200 pods", "5-10", "３", "٢٫٥", "१०", "−1", "9007199254740993", "9007199254740992.5", "1e308", "1e309", "1".repeat(64), "10.0000000000000000001",
    "10.000", "1.250", "100.500", "0.000", "1.000e3", "10,000", "2,50,000", "12,34,56,789.5", "1,00,00", "2。", "２。５"];
  const dates = ["", "2027-03-15", "15.03.2027", "3/4/2027", "2028-2-29", "0027-03-15", "Mon, March 15th, 2027", "Tue 15 mar 2027", "1st of May 2027", "3 jui 2027",
    "2027-03-15T00:00:00", "2570-03-25", "25/3/2570", "۱۴۰۵/۱۲/۲۴", "15\u200f/3\u200f/2027", "２０２７年３月１５日（月）", "2027년 3월 15일", "1º de maio de 2027", "15.03."];
  const date = (samples = dates) => near(samples, [..."0123 ./-,(aé年日º٣\u200e\u202e\u0301\u00a0\ufeff\n|"]);
  const options = ["red", "green", "3", "yes"];
  const picks = (q, many) => {
    const picked = many ? some(options) : (maybe([oneOf(options)], 0.7) ?? []);
    const own = !!q.allow_other && random() < 0.4 && (many || !picked.length);
    return { picked, own, text: q.allow_other && oneOf(["", " ", "\u0085", "\ufeff", "mine", "red"]) };
  };
  const range = (low, high) => [maybe(low), maybe(high)];

  /** By type: more keys for a question, an entry for one, and the values that a show_if may name. */
  const kinds = {
    textarea: {
      keys() {
        const [min_length, max_length] = range(below(4), 3 + below(4));
        return oneOf([{ min_length, max_length }, { format: oneOf(Object.keys(formats)) },
          { pattern: oneOf([pattern(), `^${pattern()}$`]), max_length, help_text: maybe("Some {count} help.") }]);
      },
      entry: (q) => ({ text: q.format ? near(...formats[q.format]) : oneOf([run(letters, 6), run(letters, 3), near(["abc"], letters)]) }),
      values: (q) => !q.format && !q.pattern && ["abc"],
    },
    number: {
      keys() {
        const [minimum, maximum] = range(oneOf([-1, 0, 0.5]), oneOf([1000, 1e21, 9007199254740992]));
        const [exclusive_minimum, exclusive_maximum] = range(oneOf([-1, 0, 0.5]), oneOf([1e6, 9007199254740992]));
        return { minimum, maximum, exclusive_minimum, exclusive_maximum, integer: maybe(true) };
      },
      entry: () => ({ text: near([...numbers, ""], [..."0015.,' -e\u202f’\u061c\u202e"]) }),
      values: (q) => [3, 1000, ...(q.integer ? [] : [2.5, 1])],
    },
    date: {
      keys: () => ({}),
      entry: () => ({ text: date() }),
      values: () => ["15 March 2027"],
    },
    single_select: { keys: () => ({ options, allow_other: maybe(true), default: maybe("green", 0.3) }), entry: (q) => picks(q, false), values: () => ["red", 3] },
    multi_select: {
      keys() {
        const [min_items, max_items] = range(below(3), 2 + below(2));
        return { options, allow_other: maybe(true), min_items, max_items };
      },
      entry: (q) => picks(q, true),
      values: () => ["green"],
    },
    ranking: { keys: () => ({ options, top_n: maybe(2) }), entry: () => ({ order: options.toSorted(() => random() - 0.5), kept: random() < 0.8 }) },
    review: {
      keys: () => ({ content: "one\n\nthree" }),
      entry: () => ({
        picked: oneOf([[], ["approve"], ["request_changes"], ["request_changes"]]),
        comments: some([1, 3]).map((line) => ({
          line, end_line: oneOf([line, 3]), text: oneOf(["", " ", "\u0085", "\ufeff", "why?"]),
          whole_file: oneOf([undefined, undefined, true]), suggestion: oneOf([undefined, undefined, "", " ", "\ttwo\r\n"]),
        })),
      }),
    },
    file: {
      keys: () => ({ accept: maybe(oneOf([[".log"], ["image/*"], [".tar.gz", "text/plain"]])), max_bytes: maybe(10), max_items: maybe(2) }),
      entry: () => ({
        files: Array.from({ length: oneOf([0, 1, 1, 2, 3]) }, (_, i) =>
          ({ name: `${i}${oneOf([".log", ".LOG", ".tar.gz", ".png", ".heic", ""])}`, size: oneOf([0, 10, 11]), media_type: oneOf(["image/png", "text/plain", "application/octet-stream"]) })),
        unfinished: random() < 0.1,
      }),
    },
    request: {
      keys: () => ({ name: "n", schema: oneOf([{}, { type: "array" }, { type: "object", properties: { a: { type: "string" }, b: { type: "integer" } }, required: some(["a", "b"]) }]) }),
      entry: (q) => ({
        text: oneOf(["", "", " ", "null", '" "', "[1]", '{"a":"x"}', "{", "word"]),
        rows: q.schema.properties && { a: { text: oneOf(["", " ", "x"]) }, b: { text: oneOf(["", "5", "x"]) } },
      }),
    },
    assumption_review: {
      keys: () => ({ assumptions: [{ label: "x" }, { label: "__proto__" }] }),
      entry: () => ({
        rows: Object.fromEntries(["x", "__proto__"].map((item) =>
          [item, oneOf([{ picked: [] }, { picked: ["accept"] }, { picked: ["reject"], text: "unused" }, { picked: [], own: true, text: oneOf([" ", "new"]) }])])),
      }),
    },
  };

  return {
    run,
    date,
    form() {
      const fields = [];
      for (let i = 1 + below(4); i > 0; i--) {
        const type = oneOf([...Object.keys(kinds), "textarea", "textarea", "number", "number"]);
        const source = maybe(oneOf(fields), 0.7);
        const values = source && kinds[source.type].values?.(source);
        const id = `q${fields.length}`;
        fields.push({ id, type, text: `Question ${id}`, required: random() < 0.6, ...kinds[type].keys(), ...(values && { show_if: { field: source.id, in: values } }) });
      }
      return { title: "Generated", fields };
    },
    draft: ({ fields }) => ({ entries: Object.fromEntries(fields.map((q) => [q.id, kinds[q.type].entry(q)])), note: oneOf(["", "", " ", "so"]) }),
  };
}
