// Changes for Claude Code to apply. Each is a name, what the file holds (null for no file), and the inputs.

const edit = (old_string, new_string, more = {}) => ({ old_string, new_string, ...more });
const everywhere = (from, to) => edit(from, to, { replace_all: true });
const utf16 = (text) => Buffer.from(`\ufeff${text}`, "utf16le");
/** A line for each letter. A capital stands for a line that ends in CRLF. */
const mixed = (letters) =>
  letters.replace(/[a-z]/g, "$&\n").replace(/[A-Z]/g, (letter) => `${letter.toLowerCase()}\r\n`);

export const known = [
  ["the end of a line goes with its break", "# warm up  LATER\nlight oven\n", edit("  LATER", "")],
  ["the middle of a line goes alone", "a x b\n", edit("x", "")],
  ["a whole line takes no second break", "a\nb\n\nc\n", edit("b\n", "")],
  ["the last line has no break", "a\nb", edit("b", "")],
  ["all go, but only at the ends of lines", "x\na x b\nx\n", everywhere("x", "")],
  ["all go, if none is at an end", "a x b x c\n", everywhere("x ", "")],
  ["all are replaced, far apart", `x\n${"m\n".repeat(20)}x x\n`, everywhere("x", "y\nz")],
  ["replace_all is a word", "a a\n", edit("a", "b", { replace_all: "true" })],
  ["matches overlap", "aaa\n", edit("aa", "")],
  ["dollars are text", "a b\n", edit("a", "$& $1 $$ $` $'")],
  ["blanks at the ends of new lines", "a\nb\n", edit("b", "x  \ny\t\nz ")],
  ["blanks at the ends of lines in Markdown", "a\nb\n", edit("b", "x  \ny "), "md"],
  ["the new text is only blanks", "a\nb\nc\n", edit("b", "  ")],

  ["CRLF, over several lines", "a\r\nb\r\nc\r\n", edit("a\nb", "x\ny\nz")],
  ["CRLF, with a line removed", "a\r\nb\r\nc\r\n", edit("b", "")],
  ["CRLF, also in the new text", "a\r\nb\r\n", edit("b", "x\r\ny\r\r\nz\r")],
  ["CRLF, with a stray CR", "a\r\r\nb\r\nc\r\n", edit("b", "x")],
  ["CRLF, after a long line", `${"😀".repeat(2047)}\r\nb\r\n`, edit("b", "x\ny")],
  ["CRLF, after a line too long to see it", `\ufeff${"😀".repeat(2047)}\r\nb\r\n`, edit("b", "x\ny")],
  ["LF, with CRLF in the new text", "a\nb\n", edit("b", "x\r\ny")],
  ["CR alone", "a\rb\rc\r", edit("b", "x\ny")],
  ["mostly CRLF", mixed("ABc"), edit("b", "x\ny")],
  ["mostly CRLF, on an LF line", mixed("ABCdEFG"), edit("c\nd", "x\ny")],
  ["mostly CRLF, below an LF line", mixed("ABCdEFG"), edit("e", "x\ne")],
  ["mostly CRLF, on a last line with no break", `${mixed("aBC")}z`, edit("z", "x\ny")],
  ["mostly CRLF, up to a last line with no break", `${mixed("AbC")}z`, edit("c\n", "x\ny")],
  ["mostly LF, on a CRLF line", mixed("aBc"), edit("b", "x")],
  ["half CRLF", mixed("ABcd"), edit("a", "x")],
  ["mostly LF, after a long run of CRLF", `${"a\r\n".repeat(1500)}b\r\n${"c\n".repeat(3000)}`, edit("b", "x\ny")],

  ["curly quotes", "say “hi” it’s\n", edit(`say "hi" it's`, `say "bye" it's 'q'`)],
  ["where a quote opens", "“a”\n",
    edit(`"a"`, `("a") ["b"] {"c"} x"d" 'e' —"f" –"g"\n"h"\t"i" <"j"> ""k"" \u00a0"l"`)],
  ["only apostrophes are curly", "😀 it’s 😀\n", edit("it's", `"it's" 'a' 90's é'é ('b')`)],
  ["the call is curly, and the file is not", `say "hi"\n`, edit("“hi”", `“yo” "x"`)],
  ["an exact match comes first", `“a” "a"\n`, edit(`"a"`, `"b"`)],
  ["all, as the first is spelt", "“a” ”a“ “a”\n", everywhere(`"a"`, `"b"`)],
  ["curly quotes are removed", "“a”\nb\n", edit(`"a"`, "")],

  ["a byte-order mark", "\ufeffa\nb\n", edit("a", "x")],
  ["only the mark is left", "\ufeffa\n", edit("a", "")],
  ["UTF-16", utf16("é😀\r\nb\r\n"), edit("b", "x\ny")],

  ["no old text and no file", null, edit("", "x  \r\ny\n")],
  ["no old text and an empty file", "", edit("", "x\n")],
  ["no old text and a blank file", "\ufeff \r\n\r\n", edit("", "x\ny\n")],

  ["a new file", null, { content: "a  \r\nb" }],
  ["LF over CRLF", "a\r\nb\r\n", { content: "a\nb\n" }],
  ["CRLF over LF", "a\nb\n", { content: "a\r\nb\r\n" }],
  ["over a mark", "\ufeffa\n", { content: "x\n" }],
  ["a mark over a mark", "\ufeffa\n", { content: "\ufeffx\n" }],
  ["nothing over a mark", "\ufeffa\n", { content: "" }],
  ["over UTF-16", utf16("a\r\n"), { content: "x\n" }],
];

export const unknown = [
  ["mixed endings, where either of two lines may stay", mixed("AbcDEF"), edit("b\nc\nd", "d\nc")],
  ["mixed endings, where a new line is like the next", mixed("AbCDe"), edit("b", "c\nx")],
  ["mixed endings, with thousands of lines changed", `a\r\n${"b\n".repeat(3000)}`, everywhere("b", "x")],
  ["UTF-16 with half a pair", utf16("a\ud800\nb"), edit("b", "x")],
  ["a file too large to read", `b\n${"a\n".repeat(1_100_000)}`, edit("b", "x")],
];

/** Claude Code refuses these before it asks. */
export const refused = [
  ["no match", "a\n", edit("q", "x")],
  ["several matches", "a a\n", edit("a", "x")],
  ["CRLF in the old text", "a\r\nb\r\n", edit("a\r\nb", "x")],
  ["no old text, and a file with some", "a\n", edit("", "x")],
  ["Latin-1", Buffer.from("é\nb\n", "latin1"), edit("b", "x")],
];

/** Seeded edits of files whose few different lines have mixed endings and quotes. */
export function generated(count, seed = 1) {
  const below = (n) => Math.floor(((seed = (seed * 48271) % 2147483647) / 2147483647) * n);
  const oneOf = (list) => list[below(list.length)];
  const texts = ["a", "b", "c", "d e", "e", "“f”", `"f"`, "g’s", "h"];
  return Array.from({ length: count }, () => {
    const endings = oneOf([["\n", "\r\n"], ["\n", "\r\n", "\r\n", "\r\n"], ["\n", "\n", "\n", "\r\n"], ["\r\n"]]);
    const lines = Array.from({ length: 2 + below(7) }, () => oneOf(texts));
    const mark = oneOf(["", "", "", "\ufeff"]);
    const before = mark + lines.map((line) => line + oneOf(endings)).join("") + oneOf(["", "", "z"]);
    const from = below(lines.length);
    const old = lines.slice(from, from + 1 + below(3)).join("\n").replace(/[“”]/g, '"') + oneOf(["", "", "\n"]);
    const added = Array.from({ length: below(4) }, () => oneOf([...texts, "x", "'y'"])).join("\n");
    const input = everywhere(old, added == old ? "x" : added);
    return [JSON.stringify([before, input]), before, input];
  });
}
