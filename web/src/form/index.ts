// The order here is the order of the hooks: the pieces that shape the answers,
// then those that judge them, then those that depend on the judgement.
//
// A file that opens with a "piece" comment goes into an inline fragment only
// when the form's markup has one of the marks that it names. A piece runs up to the next
// such comment, so every file from the first piece on must have one.

import "./dom";
import "./pieces/ditto";
import "./form";
import "./keys";
import "./pieces/text";
import "./pieces/number";
import "./pieces/date";
import "./pieces/list";
import "./pieces/own-words";
import "./pieces/rulings";
import "./pieces/ranking";
import "./pieces/judge";
import "./pieces/conditions";
import "./pieces/steps";
import "./pieces/tap";
import "./pieces/clear";
import "./pieces/filter";
import "./pieces/long-numbers";
import "./start";
