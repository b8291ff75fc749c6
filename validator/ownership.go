package validator

import (
	"github.com/askform/askform/internal/digest"
	"github.com/askform/askform/internal/match"
	"github.com/askform/askform/schema"
)

// owns reports whether nothing in the reply says that it is to another form, or to other words.
func (f *Form) owns(reply schema.Reply) bool {
	if reply.Digest == "" {
		return f.isNamedBy(reply)
	}
	itself, showing := digest.Fits(reply.Digest, f.whole.Source)
	// An id that was made from the definition changes even with its spacing, so it adds nothing to the digest.
	return itself && f.hasMadeID() || showing && f.isNamedBy(reply)
}

func (f *Form) hasMadeID() bool {
	named, _ := f.source.Get("form_id").(string)
	return named == ""
}

// isNamedBy reports whether the reply names this form, or names none.
func (f *Form) isNamedBy(reply schema.Reply) bool {
	if reply.FormID != "" {
		return reply.FormID == f.whole.ID
	}
	return reply.Title == "" || reply.Title == f.whole.Title || match.Fold(reply.Title) == match.Fold(f.whole.Title)
}

func (f *Form) wrongForm(reply schema.Reply) fault {
	if f.isNamedBy(reply) {
		return fault{code: CodeWrongForm, rule: "the reply is to an altered copy of this form: " +
			"the person was shown other words. Show the form again, copied exactly"}
	}
	key, got, want := "form_id", reply.FormID, f.whole.ID
	if got == "" {
		key, got, want = "title", reply.Title, f.whole.Title
	}
	rule := "the reply is to another form: its " + key + " is " + show(got) + ", and this form's is " + show(want)
	return fault{code: CodeWrongForm, rule: rule}
}
