package pane

import (
	"encoding/json"

	"github.com/askform/askform/internal/inbox/request"
	"github.com/askform/askform/internal/inbox/store"
	"github.com/askform/askform/internal/terminal/face"
	"github.com/askform/askform/internal/terminal/paint"
	"github.com/askform/askform/internal/words"
	"github.com/askform/askform/validator"
)

// record is what stays in the scrollback. The answers in it are the store's, whoever gave them.
func (o *openRequest) record(width int) []paint.Text {
	var result validator.Result
	_ = json.Unmarshal([]byte(o.Result), &result) // Only an answered or declined request has one.
	lines := heading(o.lang, o.Summary, width)
	if o.FinishedBy != "" && o.FinishedBy != o.terminal.name {
		lines = append(lines, paint.Faint.Of(o.lang.Say("terminal.elsewhere")).Wrap(width)...)
	}
	draft := o.held.Draft
	if o.Status == validator.Answered {
		lines = append(lines, face.Answers(o.form.Definition(), result, width)...)
	} else if o.Status == validator.Declined && result.Note != "" {
		lines = append(lines, paint.Hang("  ", paint.Plain(result.Note).Wrap(width-2))...)
	}
	if draft.Note == result.Note {
		draft.Note = ""
	}
	if o.hasUnsent() {
		lines = append(lines, face.Unsent(o.form.Definition(), draft, width)...)
	}
	return lines
}

// heading says which request it is, and how it stands.
func heading(lang *words.Language, r store.Summary, width int) []paint.Text {
	text := paint.Bold.Prose(request.TitleFor(lang, r)) + outcome(lang, r)
	if r.IsApproval && r.Subject != "" {
		text += "\n" + paint.Code.Of(request.Gist(r.Subject))
	}
	if cause := causeOf(lang, r.Cause); cause != "" {
		text += "\n" + paint.Faint.Of(cause)
	}
	return text.Wrap(width)
}

func outcome(lang *words.Language, r store.Summary) paint.Text {
	switch outcome := r.Outcome(); {
	case r.Cause == store.AllowedInTerminal:
		return paint.Good.Badge(lang.Say("inbox.outcome.allowed_in_terminal"))
	case r.Cause == store.DeniedInTerminal:
		return paint.Bad.Badge(lang.Say("inbox.outcome.denied_in_terminal"))
	case r.Cause == store.AnsweredInTerminal:
		return paint.Good.Badge(lang.Say("inbox.outcome.answered_in_terminal"))
	case r.Cause == store.LeftToTerminal:
		return paint.Normal.Badge(lang.Say("inbox.outcome.left_to_terminal"))
	case outcome == "answered":
		return paint.Good.Badge(lang.Say("inbox.outcome.answered"))
	case outcome == "declined":
		return paint.Normal.Badge(lang.Say("inbox.outcome.declined"))
	case outcome == "denied":
		return paint.Bad.Badge(lang.Say("inbox.outcome.denied"))
	case r.Grant != "":
		return paint.Good.Badge(lang.Say("inbox.outcome.granted"))
	case r.Scope == request.Always:
		return paint.Good.Badge(lang.Say("inbox.outcome.always"))
	case r.Scope == request.Chat:
		return paint.Good.Badge(lang.Say("inbox.outcome.chat"))
	case outcome == "allowed":
		return paint.Good.Badge(lang.Say("inbox.outcome.once"))
	case r.Cause == store.Expired:
		return paint.Warn.Badge(lang.Say("inbox.outcome.expired"))
	case outcome == "cancelled":
		return paint.Normal.Badge(lang.Say("inbox.outcome.cancelled"))
	}
	return paint.Warn.Badge(lang.Say("terminal.open"))
}

func causeOf(lang *words.Language, cause store.Cause) string {
	return map[store.Cause]string{
		store.Expired:   lang.Say("inbox.cause.expired"),
		store.Abandoned: lang.Say("inbox.cause.abandoned"),
		store.MovedOn:   lang.Say("inbox.cause.moved_on"),
	}[cause]
}
