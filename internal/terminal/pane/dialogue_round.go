package pane

import (
	"maps"
	"slices"
	"strings"

	"github.com/askform/askform/internal/content"
	"github.com/askform/askform/internal/rounds"
	"github.com/askform/askform/internal/session"
	"github.com/askform/askform/internal/words"
)

// tellRound words how a review differs from its last round, by the line numbers that a typed comment
// takes. It gives nothing for a first round, which is nil.
func tellRound(lang *words.Language, round *rounds.Round) (told []string) {
	if round == nil {
		return nil
	}
	if !round.Recorded {
		told = append(told, lang.Say("terminal.round.told"))
	}
	if round.IsSame() {
		told = append(told, lang.Say("terminal.round.same"))
	}
	if len(round.Changed) > 0 {
		told = append(told, lang.Say("reading.round.changes")+": "+runsOf(lang, round.Changed))
	}
	for _, gone := range round.Gone {
		heading := lang.Say("reading.round.before") + " (" + session.NameLines(lang, gone.Line, gone.Line) + "):"
		told = append(told, heading+indented(strings.Join(gone.Lines, "\n")))
	}
	if round.Dropped != nil {
		told = append(told, lang.Say("terminal.round.dropped", "paths", content.Exact(strings.Join(round.Dropped, ", "))))
	}
	for _, earlier := range round.Comments {
		told = append(told, tellEarlier(lang, earlier))
	}
	return told
}

func tellEarlier(lang *words.Language, earlier rounds.Earlier) string {
	var facts []string
	if earlier.Line > 0 {
		facts = append(facts, session.NameLines(lang, earlier.Line, earlier.EndLine))
	}
	if earlier.Path != "" {
		facts = append(facts, earlier.Path)
	}
	if earlier.Changed {
		facts = append(facts, lang.Say("terminal.round.changed"))
	} else {
		facts = append(facts, lang.Say("terminal.round.untouched"))
	}
	if earlier.Unsent {
		facts = append(facts, lang.Say("record.not_sent"))
	}
	return lang.Say("terminal.round.earlier") + " (" + strings.Join(facts, ", ") + "):" + indented(earlier.Words(lang))
}

// runsOf names each run of consecutive lines.
func runsOf(lang *words.Language, lines map[int]bool) string {
	var runs []string
	for _, first := range slices.Sorted(maps.Keys(lines)) {
		if lines[first-1] {
			continue
		}
		last := first
		for lines[last+1] {
			last++
		}
		runs = append(runs, session.NameLines(lang, first, last))
	}
	return strings.Join(runs, ", ")
}

// indented sets a text off on lines of its own, so that none of it reads as askform's words.
func indented(text string) string {
	return strings.ReplaceAll("\n"+text, "\n", "\n    ")
}
