// The rules that run without WebAssembly give the validator's verdicts. SEEDS sets how many forms are tried.

import assert from "node:assert/strict";
import { test } from "node:test";

import { withComma } from "../src/form/rules/comma.ts";
import { passesAll } from "../src/form/rules/comparison.ts";
import { isMet } from "../src/form/rules/condition.ts";
import { judgeDate } from "../src/form/rules/date.ts";
import { judgeDraft } from "../src/form/rules/judge.ts";
import { judgeFiles } from "../src/form/rules/files.ts";
import { judgeMany } from "../src/form/rules/many.ts";
import { measured } from "../src/form/rules/measure.ts";
import { judgeNumber } from "../src/form/rules/number.ts";
import { judgeOne } from "../src/form/rules/one.ts";
import { judgeOrder } from "../src/form/rules/order.ts";
import { inRange } from "../src/form/rules/range.ts";
import { judgeReview } from "../src/form/rules/review.ts";
import { judgeRows } from "../src/form/rules/rows.ts";
import { judgeRulings } from "../src/form/rules/rulings.ts";
import { judgeText } from "../src/form/rules/text.ts";
import { judgeValue } from "../src/form/rules/value.ts";
import { formOf } from "./support/cli.ts";
import { generator, oracle } from "./support/generate.ts";

const judges = {
  textarea: judgeText, text_input: judgeText, number: judgeNumber, date: judgeDate, single_select: judgeOne,
  multi_select: judgeMany, ranking: judgeOrder, assumption_review: judgeRulings, review: judgeReview, file: judgeFiles, request: judgeValue,
};

/** Puts a question's judge together as the pieces do. */
function judgeOf({ type, fields }, rules, context) {
  const { calendar, decimals, note, ids } = context;
  if (type == "rows") {
    const inRow = { ...context, ids: fields.map(({ id }) => id) };
    const columns = fields.map((column, i) => ({ id: column.id, judge: judgeOf(column, rules.columns[i], inRow) }));
    return (entry) => judgeRows(entry, rules, columns);
  }
  const judge = (entry) => judges[type](entry, rules, type == "date" ? calendar : note);
  if (type == "date") return inRange(judge, rules, calendar, ids);
  return type == "number" ? measured(decimals ? withComma(judge, `${decimals}`) : judge, rules) : judge;
}

/** Gives each case the script's standings for its drafts, and the session's verdicts. */
function judgeBothWays(cases) {
  oracle(cases.map(({ form }) => ({ form }))).forEach(({ questions, calendar, decimals }, i) => {
    const c = cases[i];
    const judged = (note) => questions.map(({ id, rules, condition }, at) => ({
      id,
      judge: judgeOf(c.form.fields[at], rules, { calendar, decimals, note, ids: questions.map(({ id }) => id) }),
      shows: condition ? (earlier) => (condition[2] ? passesAll : isMet)(condition, earlier) : undefined,
    }));
    c.standings = c.drafts.map(({ entries, note }) => judgeDraft(judged(note), entries));
    c.sent = c.standings.map((standings) => Object.fromEntries(standings.map(({ answer }, at) => [questions[at].id, answer])));
  });
  return oracle(cases.map(({ form, drafts, sent }) => ({ form, drafts, sent }))).map((outcome, i) => ({ ...cases[i], ...outcome }));
}

test("the rules and the validator give one verdict, one hint and one visibility", (t) => {
  const cases = Array.from({ length: +(process.env.SEEDS ?? 1500) }, (_, seed) => {
    const generate = generator(seed + 1);
    const form = generate.form();
    return { form, drafts: Array.from({ length: 20 }, () => generate.draft(form)) };
  });
  const seen = { sent: 0, stopped: 0, unchecked: 0, shown: 0, hidden: 0 };
  const met = new Set();
  for (const { form, drafts, standings, onDrafts, onSent } of judgeBothWays(cases)) {
    drafts.forEach((draft, i) => {
      const about = JSON.stringify({ form, draft });
      const ours = standings[i];
      ours.forEach(({ hidden = false, hints = null, unchecked }, at) => {
        const { Hidden, Hints } = onDrafts[i].Standings[at];
        assert.equal(hidden, Hidden, about);
        // An unchecked entry may have a fault that the rules miss, but has none that they invent.
        if (unchecked) assert.ok(!hints || Hints, about);
        else assert.deepEqual(hints, Hints, about);
        const { show_if = {} } = form.fields[at];
        if (show_if.field) seen[hidden ? "hidden" : "shown"]++;
        for (const key of Object.keys(show_if)) met.add(`${key} ${hidden ? "hides" : "shows"}`);
        for (const hint of hints ?? []) met.add(hint);
      });
      if (ours.some(({ hints }) => hints)) {
        seen.stopped++;
      } else if (ours.some(({ unchecked }) => unchecked)) {
        seen.unchecked++;
      } else {
        seen.sent++;
        // Outer spaces are dropped wherever that puts a text beyond doubt.
        const unpadded = (postback) => postback.replace(/(\s|\\t|\\n|\\u0085|\\u2028)+"|"(\s|\\t|\\n|\\u0085|\\u2028)+/g, '"');
        assert.ok(onSent[i].Postback, about);
        assert.equal(unpadded(onSent[i].Postback), unpadded(onDrafts[i].Postback), about);
      }
    });
  }
  t.diagnostic(JSON.stringify(seen));
  for (const [what, count] of Object.entries(seen)) assert.ok(count > 100, `few drafts are ${what}`);
  const due = [
    ...["in", "not_in", "above", "below"].flatMap((key) => [`${key} shows`, `${key} hides`]),
    "Enter a multiple of 0.1.", "Count in steps of 2 from -1.", "Enter a number, in kg.",
    "Enter 15 March 2027 or a later date.", "Enter 1 May 2027 or an earlier date.",
    "Fill in a row.", "Fill in more rows: at least 2.", "Keep fewer rows: at most 2.",
    "Enter 1 May 2027 or a later date.", // Only a not_before gives this one.
  ];
  assert.deepEqual(due.filter((rule) => !met.has(rule)), [], "some rules were never tried");
  assert.ok(seen.unchecked < seen.sent / 4, "most of what is sent is checked");
});

/** How each language's own formatter writes some days, in each style and in each of the calendars. */
function formatted(lang, days, calendars = ["gregory"]) {
  const styles = [{}, ...["short", "medium", "long", "full"].map((dateStyle) => ({ dateStyle }))];
  const formats = calendars.flatMap((calendar) => styles.map((style) => new Intl.DateTimeFormat(lang, { ...style, calendar, timeZone: "UTC" })));
  return formats.flatMap((format) => days.map((day) => ({ day, text: format.format(new Date(day)) })));
}

const askedIn = (lang, type, texts) => ({ form: { ...formOf({ id: "q", type }), lang }, drafts: texts.map((text) => ({ entries: { q: { text } } })) });
const answerIn = ({ Postback }) => Postback && JSON.parse(Postback.split("\n")[2]).answers.q;
const someDays = ["2027-03-04", "2027-11-25", "2028-02-29", "2027-07-07"];
const withCatalogues = ["en", "en-US", "en-GB", "de", "es", "es-US", "fr", "fr-CA", "pt", "ru", "ja", "ko", "zh", "ar", "ar-EG", "ar-SY", "ar-SA"];

test("the rules and the validator read a date alike, in every language", () => {
  const cases = [...withCatalogues, "en-XA", "th", "fa", "he", "it", "zh-TW"].map((lang, seed) => {
    const samples = [lang, "en", "de", "ar-EG"].flatMap((writer) => formatted(writer, someDays, ["gregory", "buddhist"])).map(({ text }) => text);
    const generate = generator(seed + 1);
    return askedIn(lang, "date", [...samples, ...Array.from({ length: 300 }, (_, i) => generate.date(i % 2 ? samples : undefined))]);
  });
  const hints = new Set();
  for (const { form, drafts, standings, onDrafts } of judgeBothWays(cases)) {
    drafts.forEach((draft, i) => {
      const [{ hints: ours = null, answer = "" }] = standings[i];
      assert.deepEqual([ours, answer], [onDrafts[i].Standings[0].Hints, answerIn(onDrafts[i])], JSON.stringify([form.lang, draft]));
      if (form.lang == "en") hints.add(ours?.[0].slice(0, 11));
    });
  }
  assert.deepEqual(hints, new Set([undefined, "Enter a dat", "Enter a rea", "The month i", "The weekday", "That year s"]));
});

test("a date as its language's formatter writes it is that day, or is asked again", () => {
  const others = ("be bg bn ca cs cy da el et fi ga gl he hi hr id is it mk ms nb nl nn pl ro sk sl sq sr th tr uk ur vi " +
    "fa ps ckb sd yi hu lt sv kk zh-TW en-AU en-CA en-IE en-IN en-NZ en-PH en-SG en-ZA es-MX es-PA es-PR de-CH").split(" ");
  const tags = [...withCatalogues, ...others];
  const written = tags.map((lang) => formatted(lang, someDays));
  judgeBothWays(tags.map((lang, i) => askedIn(lang, "date", written[i].map(({ text }) => text)))).forEach(({ form: { lang }, onDrafts }, i) => {
    written[i].forEach(({ day, text }, j) => {
      // 25 November has one reading in any order, so only an unknown word or a short year may stop it.
      const mustPass = day == "2027-11-25" && (j < someDays.length ? !/\p{L}/u.test(text) : withCatalogues.includes(lang) && /2027|٢٠٢٧/.test(text));
      assert.equal(answerIn(onDrafts[j]) || (mustPass ? "refused" : day), day, `${lang}: ${text}`);
    });
  });
});

test("the year of another calendar never passes", () => {
  const calendars = {
    th: "buddhist", lo: "buddhist", fa: "persian", ps: "persian", "ckb-IR": "persian", "ar-SA": "islamic-umalqura", ar: "islamic-civil",
    ur: "islamic-civil", ms: "islamic-civil", he: "hebrew", ja: "japanese", "zh-TW": "roc", "en-TH": "buddhist", "en-u-ca-persian": "persian",
  };
  const cases = Object.entries(calendars).map(([lang, calendar]) => {
    const texts = formatted(lang, someDays, [calendar]).map(({ text }) => text);
    const withoutEra = texts.map((text) => text.match(/\p{Nd}+/gu)).filter((numbers) => numbers?.length == 3).map((numbers) => numbers.join("/"));
    return askedIn(lang, "date", [...texts, ...withoutEra]);
  });
  for (const { form, drafts, onDrafts } of judgeBothWays(cases)) {
    drafts.forEach((draft, i) => assert.equal(answerIn(onDrafts[i]), "", JSON.stringify([form.lang, draft])));
  }
});

test("a number is read as a right-to-left language's formatter writes it", () => {
  const styles = [{}, { signDisplay: "always" }, { useGrouping: false }, { numberingSystem: "latn" }];
  const numbers = [-3, 0.5, -1234567.25, 12];
  const tags = ["ar", "ar-EG", "ar-MA", "ar-SA", "he", "fa", "ur", "ur-IN", "ps", "ckb", "sd", "ks", "ug", "yi"];
  const texts = (lang) => styles.flatMap((style) => numbers.map((number) => number.toLocaleString(lang, style)));
  for (const { form, drafts, standings, onDrafts } of judgeBothWays(tags.map((lang) => askedIn(lang, "number", texts(lang))))) {
    drafts.forEach((draft, i) => {
      assert.deepEqual([answerIn(onDrafts[i]), standings[i][0].hints], [numbers[i % numbers.length], undefined], JSON.stringify([form.lang, draft]));
    });
  }
});

const standingsOn = (keys, texts) =>
  judgeBothWays([{ form: formOf({ id: "q", type: "textarea", ...keys }), drafts: texts.map((text) => ({ entries: { q: { text } } })) }])[0]
    .standings.map(([{ hints, unchecked }]) => (hints ? "stopped" : unchecked ? "unchecked" : "sent"));

test("what people mostly write is never left unchecked", () => {
  assert.deepEqual(standingsOn({ format: "email" }, ["a.b+c@example.co.uk ", "nobody", "a@b..c", '"a b"@x.org']), ["sent", "stopped", "stopped", "unchecked"]);
  assert.deepEqual(standingsOn({ format: "uri" }, ["https://example.com/a%20b?c=é", "example.com", "http://[::1]/"]), ["sent", "stopped", "unchecked"]);
  assert.deepEqual(standingsOn({ format: "date-time" }, ["2028-02-29T09:30:00+01:00", "2027-02-29T09:30:00Z", "tomorrow"]), ["sent", "stopped", "stopped"]);
  assert.deepEqual(standingsOn({ pattern: "^\\pL+$" }, ["Zoë", "R2", "Женя"]), ["sent", "stopped", "unchecked"]);
});

test("a pattern that would hang the page is left to the validator", () => {
  assert.deepEqual(standingsOn({ pattern: "^(\\w+\\s?)+$" }, ["two words", "no!", `${"a".repeat(200)}!`]), ["sent", "stopped", "unchecked"]);
});

test("text too long for its pattern is stopped by both, in the same words", () => {
  const pattern = "[a-z]{1,1000}".repeat(10);
  const texts = ["a".repeat(1001), "😀".repeat(1001), "a".repeat(20_000), `${"a".repeat(1000)}  `, "😀".repeat(1000)];
  for (const keys of [{ pattern }, { pattern, max_length: 500, format: "email" }]) {
    const [{ standings, onDrafts }] = judgeBothWays([{ form: formOf({ id: "q", type: "textarea", ...keys }), drafts: texts.map((text) => ({ entries: { q: { text } } })) }]);
    standings.forEach(([{ hints = null }], i) => {
      const [{ Hints }] = onDrafts[i].Standings;
      if (i < 3) assert.deepEqual(Hints, [`Use at most ${keys.max_length ?? 1000} characters.`]);
      if (i < 3 || hints) assert.deepEqual(hints, Hints);
    });
  }
});
