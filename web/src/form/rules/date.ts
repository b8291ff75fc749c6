// Reads a date as package dates does.

import type { Entry } from "../draft";
import { standingOf, type Rules, type Standing } from "./judge";
import { asciiText } from "./signs";
import { trim } from "./space";

/** From Calendar in package session. Commas part the things of a series, and bars the spellings of one. */
export interface Calendar {
  months: string;
  weekdays: string;
  units?: string;
  endings: string;
  fillers: string;
  /** See DateOrder in package words. */
  order: number;
  /** Whether the language's writers may count years by another calendar. */
  other?: boolean;
  /** How to write a {day}, {month} and {year}, and how to write that {date} with its {weekday}. */
  words: [string, string];
  /** The hints for text with no reading, with two, with the wrong weekday, and with another calendar's year. */
  unread: [string, string, string, string];
}

const longest = 96;
const dayFirst = 1;
const monthFirst = 2;

/** Leaves out what does not change a date's meaning. */
const fold = (text: string): string =>
  trim(asciiText(text.normalize("NFKC")).toLowerCase().replace(/\p{space}+/gu, " "))
    .normalize("NFD")
    .replace(/[\u0300-\u036f]|[\u064b-\u065f]|\ufeff/g, "")
    .normalize()
    .replace(/[t ]00:00(:00(\.0+)?)?$/, "");

/** The places in a series of the things that a word names, or begins with three letters of. */
function named(series: string, word: string): number[] {
  const fits = (name: string): boolean => (word[2] ? name.startsWith(word) : name == word);
  return fold(series).split(",").flatMap((thing, place) => (thing.split("|").some(fits) ? place : []));
}

/** Gives what should be a date's three parts, and the weekdays that a word beside them may name. */
function split(text: string, { months, weekdays, units, fillers }: Calendar): [string[], number[]?] {
  const withUnits = units?.split(",").map((unit, place) => ` *(\\d${place ? "+" : "{4}"}) *(?:${unit})`);
  const bare = withUnits ? text.replace(RegExp(`^${withUnits.join("")}`), "$1 $2 $3 ") : text;
  const parts = bare.split(/[ ,./()-]/).filter((part) => part && !fold(fillers).split("|").includes(part));
  for (let i = 1; i < parts.length; i++) {
    const both = parts.slice(i - 1, i + 1).join(" "); // A month may have two words.
    if (named(months, both).length) parts.splice(i - 1, 2, both);
  }
  const at = [0, 3].find((at) => parts.length == 4 && named(weekdays, parts[at]!).length);
  return at === undefined ? [parts] : [parts, named(weekdays, parts.splice(at, 1)[0]!)];
}

/** Nobody who types 0027 means it. Date would take 31 February for a day in March. */
const isDay = (iso: string): boolean =>
  /^[1-9]\d{3}-\d\d-\d\d$/.test(iso) && new Date(iso).getUTCDate() == +iso.slice(8);

/** The days that three parts can mean. The language chooses only where day and month could change places. */
function daysOf([a = "", b = "", c = ""]: string[], { months, endings, order }: Calendar): string[] {
  const withEnding = RegExp(`^(\\d+)(${fold(endings)})$`);
  const days = (year: string, month: string, day: string): string[] =>
    [month, ...named(months, month).map((place) => `${place + 1}`)]
      .map((number) => `${year}-${number.padStart(2, "0")}-${day.replace(withEnding, "$1").padStart(2, "0")}`)
      .filter(isDay);
  const [byDay, byMonth] = [days(c, b, a), days(c, a, b)];
  if (byDay[0] && order == dayFirst) return byDay;
  return byMonth[0] && order == monthFirst ? byMonth : [...new Set([...days(a, b, c), ...byDay, ...byMonth])];
}

/** ISO 8601 is Gregorian whoever writes it. Arabic, Persian and Thai digits tell of their writer in any form. */
const isOfOtherCalendar = (text: string, { other }: Calendar): boolean =>
  (other ?? /[٠-٩۰-۹๐-๙]/.test(text)) &&
  !/^\d{4}-\d\d-\d\d$/.test(trim(text)) &&
  !!fold(text).match(/\d+/g)?.some((year) => /^.{3,4}$/.test(year) && (+year < 1600 || +year > 2399));

const weekdayOf = (iso: string): number => new Date(iso).getUTCDay();

const fill = (sentence: string, values: Record<string, unknown>): string =>
  sentence.replace(/{(\w+)}/g, (_, name: string) => String(values[name]));

const shownName = (series: string, place: number): string => series.split(",")[place]!.split("|")[0]!;

/** As Date in package words. A language with units has numbers for its months. */
export function inWords(iso: string, { months, units, words }: Calendar): string {
  const [year, month, day] = iso.split("-").map(Number) as [number, number, number];
  return fill(words[0], { year, day, month: units ? month : shownName(months, month - 1) });
}

/** As FullDate in package words. */
export const inFullWords = (iso: string, calendar: Calendar): string =>
  fill(calendar.words[1], { date: inWords(iso, calendar), weekday: shownName(calendar.weekdays, weekdayOf(iso)) });

/** Its answer is in ISO form, so that what is sent is the day that was shown. */
export function judgeDate({ text = "" }: Entry, rules: Rules, calendar: Calendar): Standing {
  const [unread, ambiguous, misnamed, ofOtherCalendar] = calendar.unread;
  if (!trim(text)) return standingOf("", rules.required);
  if (Array.from(text).length > longest) return { hints: [unread] };
  if (isOfOtherCalendar(text, calendar)) return { hints: [ofOtherCalendar] };

  const [parts, weekdays] = split(fold(text), calendar);
  const days = parts.length == 3 ? daysOf(parts, calendar) : [];
  const [first, second] = days.filter((day) => weekdays?.includes(weekdayOf(day)) ?? true);
  if (!days[0]) return { hints: [unread] };
  if (!first) return { hints: [fill(misnamed, { first: inFullWords(days[0], calendar) })] };
  if (!second) return { answer: first };
  return { hints: [fill(ambiguous, { first: inWords(first, calendar), second: inWords(second, calendar) })] };
}
