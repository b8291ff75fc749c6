package app

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/askform/askform/internal/words"
)

// The parts that show once a form is closed. The order of each list of words is
// that of web/src/form/record.ts.

func status() app.UI {
	return element("i").Attr("role", "status").Attr("data-af-status", data([]any{
		words.Say("record.answered"), words.Say("record.declined"), words.Say("record.cancelled"),
		words.Say("record.no_answer"), words.Say("record.not_sent"),
	}))
}

// receipt claims no delivery: some hosts only fill in their message box.
func receipt() app.UI {
	return element("div", "af-row").Attr("hidden", true).
		Attr("data-af-receipt", data([]any{
			words.Say("record.in_chat"), words.Say("record.no_chat"), words.Say("record.copied"), words.Say("record.not_copied"),
		})).
		Body(
			button(words.Say("record.copy")),
			element("small").Attr("role", "status"),
			element("textarea", "af-field").Attr("aria-label", literal(words.Say("record.reply"))).Attr("readonly", true).Attr("hidden", true),
		)
}

// unchecked shows in the record of an answer that the compiled rules could not judge.
func unchecked() app.UI {
	return element("div", "af-row", "af-unchecked").Attr("hidden", true).Body(
		badge(words.Say("record.unchecked"), warn),
		element("small").Body(text(words.Say("record.unchecked.why"))),
		button(words.Say("record.reopen")),
	)
}
