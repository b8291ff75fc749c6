package pane

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"strings"

	"github.com/askform/askform/internal/rounds"
	"github.com/askform/askform/internal/session"
	"github.com/askform/askform/internal/surface/text"
	"github.com/askform/askform/internal/terminal/dropped"
	"github.com/askform/askform/schema"
	"github.com/askform/askform/surface"
	"github.com/askform/askform/validator"
)

// put asks question i until a reply can be read, or is empty.
func (d dialogue) put(ctx context.Context, i int, hints []string) error {
	q := d.questions[i]
	if q.IsSecret() {
		return d.putSecret(ctx, i, hints)
	}
	if q.Columns != nil && d.asked[i] && len(hints) > 1 {
		return d.putCell(ctx, q, hints)
	}
	title := d.lang.Say("widget.step", "place", strconv.Itoa(i+1), "n", strconv.Itoa(len(d.questions)))
	alone := validator.Derive(schema.Form{Title: title, Lang: q.Lang, Questions: []*schema.Question{q}})
	alone = alone.WithPaths(d.localFiles().AddFile)
	isLong := text.SpansLines(q)
	if d.asked[i] {
		d.say(slices.Compact(hints)...)
	} else if err := d.present(alone, q, hints == nil, isLong); err != nil {
		return err
	}
	d.asked[i] = true
	for q.TakesAnswer() {
		reply, err := d.readReply(ctx, isLong)
		if err != nil {
			return err
		}
		if strings.TrimSpace(reply) == "" {
			d.backToStart(q, hints)
			return nil
		}
		result, err := surface.Validate(alone, []byte(unquotePaths(q, reply)), surface.Text)
		d.addNote(result.Note)
		if err != nil {
			return err
		}
		switch {
		case result.Status == validator.Declined:
			return d.decline()
		case result.Success:
			d.enter(q, session.Holding(q, result.Responses.Get(q.ID)))
			return nil
		case d.keepRows(alone, reply):
			return nil
		}
		for _, problem := range result.Errors {
			if problem.Hint == "" && !d.lang.IsEnglish() {
				problem.Hint = d.lang.Say("hint.value.whole")
			}
			d.say(cmp.Or(problem.Hint, problem.Message))
		}
	}
	return nil
}

// backToStart is for an end of a range that is refused and left as it is. The slip may be in its start.
func (d dialogue) backToStart(q *schema.Question, hints []string) {
	if q.NotBefore != nil && hints != nil && d.held.Entry(q).Text != "" {
		isStart := func(other *schema.Question) bool { return other.ID == q.NotBefore.ID }
		delete(d.asked, slices.IndexFunc(d.questions, isStart))
	}
}

// unquotePaths takes a terminal's quoting off the paths that were dropped on it, and gives each file a line.
func unquotePaths(q *schema.Question, reply string) string {
	if q.PathKind != "" {
		return dropped.Path(reply)
	}
	if !q.TakesFiles() {
		return reply
	}
	lines := strings.Split(reply, "\n")
	for i, line := range lines {
		if paths := dropped.Paths(line); paths != nil {
			lines[i] = strings.Join(paths, "\n")
		}
	}
	return strings.Join(lines, "\n")
}

func (d dialogue) present(alone *validator.Form, q *schema.Question, mayStay, isLong bool) error {
	shown, err := surface.Render(alone, surface.Text, surface.Options{})
	d.say("\n" + shown)
	d.say(tellRound(d.lang, rounds.Of(q))...)
	if isLong {
		d.say(d.lang.Say("terminal.lines.more"))
	}
	if sofar := session.Summary(q, d.held.Entry(q)); sofar != "" {
		d.say(d.lang.Say("terminal.lines.keep", "answer", strings.ReplaceAll(sofar, "\n", "; ")))
	} else if mayStay && q.TakesAnswer() {
		d.say(d.lang.Say("terminal.lines.skip"))
	}
	return err
}

// readReply reads a long one up to an empty line.
func (d dialogue) readReply(ctx context.Context, isLong bool) (string, error) {
	var all []string
	for {
		reply, err := d.read(ctx)
		all = append(all, reply)
		if err != nil || !isLong || reply == "" {
			typed := strings.TrimRight(strings.Join(all, "\n"), "\n")
			if err != nil {
				d.keepStray(typed) // It is no answer, but it is not lost.
			}
			return typed, err
		}
	}
}
