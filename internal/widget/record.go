package widget

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// The parts that show once a form is closed. The order of each list of words is
// that of web/src/form/record.ts.

func (p proseWriter) status() app.UI {
	return element("i").Attr("role", "status").Attr("data-af-status", data([]any{
		p.Say("record.answered"), p.Say("record.declined"), p.Say("record.cancelled"),
		p.Say("record.no_answer"), p.Say("record.not_sent"),
	}))
}

// receipt claims no delivery: some hosts only fill in their message box.
func (p proseWriter) receipt() app.UI {
	reply := element("textarea", "af-field").Attr("aria-label", literal(p.Say("record.reply"))).
		Attr("readonly", true).Attr("hidden", true)
	return element("div", "af-row").Attr("hidden", true).
		Attr("data-af-receipt", data([]any{
			p.Say("record.in_chat"), p.Say("record.no_chat"), p.Say("record.copied"), p.Say("record.not_copied"),
		})).
		Body(
			button(p.Say("record.copy")),
			element("small").Attr("role", "status"),
			reply,
		)
}

// unchecked shows in the record of an answer that the compiled rules could not judge.
func (p proseWriter) unchecked() app.UI {
	return element("div", "af-row", "af-unchecked").Attr("hidden", true).Body(
		badge(p.Say("record.unchecked"), warn),
		element("small").Body(text(p.Say("record.unchecked.why"))),
		button(p.Say("record.reopen")),
	)
}
