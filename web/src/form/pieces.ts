// Every piece, in the order in which they are added to a form. An inline fragment gets
// those whose marks it has, in the order of the imports: text.ts goes with af-text.

import ditto from "./pieces/ditto";
import text from "./controls/text";
import date from "./controls/date";
import number from "./controls/number";
import comma from "./pieces/comma";
import one from "./controls/one";
import many from "./controls/many";
import order from "./controls/order";
import rulings from "./controls/rulings";
import review from "./controls/review";
import value from "./controls/value";
import path from "./pieces/path";
import link from "./pieces/link";
import image from "./pieces/image";
import source from "./pieces/source";
import listing from "./pieces/listing";
import ownWords from "./pieces/own-words";
import clear from "./pieces/clear";
import rest from "./pieces/rest";
import tap from "./pieces/tap";
import filter from "./pieces/filter";
import condition from "./pieces/condition";
import steps from "./pieces/steps";
import prefilled from "./pieces/prefilled";
import unchecked from "./pieces/unchecked";
import version1 from "./pieces/version1";

export const pieces = [
  ditto, text, date, number, comma, one, many, order, rulings, review, value, path, link, image, source, listing,
  ownWords, clear, rest, tap, filter, condition, steps, prefilled, unchecked, version1,
];
