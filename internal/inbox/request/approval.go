package request

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"

	"github.com/askform/askform/internal/inbox/store"
	"github.com/askform/askform/internal/toolcall"
	"github.com/askform/askform/internal/words"
	"github.com/askform/askform/validator"
)

// The answers to an approval. All but Deny allow it.
const (
	Once   = "once"
	Chat   = "chat"
	Always = "always"
	Deny   = "deny"
)

// Approval is the call that a person is asked to allow.
type Approval struct {
	Tool    string `json:"tool"`
	Subject string `json:"subject"`
	Folder  string `json:"folder"`
	Chat    string `json:"chat"`
	Detail  string `json:"detail"`
}

const (
	choiceID = "choice"
	reasonID = "reason"
)

// NewApproval returns a request that offers each scope up to widest. The call
// itself stays out of the form: the page shows it where no form can draw, so that
// a question cannot pass for an approval.
func NewApproval(a Approval, widest string) store.Request {
	title, form := a.form(words.English, widest)
	return store.Request{
		Summary:  store.Summary{ID: store.NewID("a"), Title: title, IsApproval: true, Subject: cmp.Or(a.Subject, a.Detail)},
		Approval: string(toolcall.JSON(a)),
		Form:     string(toolcall.JSON(form)),
		Chat:     a.Chat,
	}
}

func (a Approval) form(lang *words.Language, widest string) (title string, form map[string]any) {
	inChat, always := lang.Say("approval.chat.subject"), lang.Say("approval.always.subject")
	if a.Subject == "" {
		inChat, always = lang.Say("approval.chat.no_subject"), lang.Say("approval.always.no_subject")
	}
	inChat, always = a.placed(lang, inChat), a.placed(lang, always)

	type option struct {
		Label       string `json:"label"`
		Value       string `json:"value"`
		Description string `json:"description,omitzero"`
	}
	options := []option{{lang.Say("approval.once"), Once, ""}}
	if widest != Once && a.Chat != "" {
		options = append(options, option{lang.Say("approval.chat"), Chat, inChat})
	}
	if widest == Always {
		options = append(options, option{lang.Say("approval.always"), Always, always})
	}
	title = lang.Say("approval.title", "tool", Visible(a.Tool, false))
	options = append(options, option{lang.Say("approval.deny"), Deny, ""})
	form = map[string]any{"title": title, "fields": []any{map[string]any{
		"id": choiceID, "type": "single_select", "text": lang.Say("approval.question"), "options": options,
	}, map[string]any{
		"id": reasonID, "type": "text_input",
		"text": lang.Say("approval.reason"), "help_text": lang.Say("approval.reason.help"),
		"required": false, "show_if": map[string]any{"field": choiceID, "in": []string{Deny}},
	}}}
	return title, form
}

// placed adds to a scope's description where it holds.
func (a Approval) placed(lang *words.Language, scope string) string {
	if a.Folder == "" {
		return lang.Say("approval.in_any_folder", "scope", scope)
	}
	return lang.Say("approval.only_in_folder", "scope", scope)
}

// FormFor is [Form] for a reader. An approval's form is askform's own and is stored in
// English, so it is worded again in the reader's language, under the same id.
func FormFor(reader *words.Language, r store.Request) (*validator.Form, error) {
	stored, err := Form(r)
	if err != nil || !r.IsApproval || reader.IsEnglish() {
		return stored, err
	}
	a, err := ApprovalOf(r)
	if err != nil {
		return nil, err
	}
	offered := stored.Whole().Questions[0].Options // The scopes, from narrow to wide, and then Deny.
	_, form := a.form(reader, offered[len(offered)-2].Value)
	form["form_id"], form["lang"] = stored.Whole().ID, reader.Tag
	return validator.Compile(toolcall.JSON(form))
}

// TitleFor gives a request's title, which for an approval is in the reader's language.
func TitleFor(reader *words.Language, r store.Summary) string {
	opening, closing, _ := strings.Cut(words.English.Say("approval.title"), "{tool}")
	if tool, ok := strings.CutPrefix(r.Title, opening); ok && r.IsApproval {
		return reader.Say("approval.title", "tool", strings.TrimSuffix(tool, closing))
	}
	return r.Title
}

// ApprovalOf returns the call of a request that is an approval.
func ApprovalOf(r store.Request) (a Approval, err error) {
	err = json.Unmarshal([]byte(r.Approval), &a)
	return a, err
}

// Scope returns how widely a result allows its call, or "" if it does not.
func Scope(result validator.Result) string {
	choice, _ := result.Responses.Get(choiceID).(string)
	if result.Status != validator.Answered || !slices.Contains([]string{Once, Chat, Always}, choice) {
		return ""
	}
	return choice
}

// Note returns what the person wrote with a decision: a denial's reason, and any note.
func Note(result validator.Result) string {
	reason, _ := result.Responses.Get(reasonID).(string)
	if reason == "" || result.Note == "" {
		return reason + result.Note
	}
	return reason + "\n" + result.Note
}

func settleApproval(r store.Request, v Verdict) error {
	a, err := ApprovalOf(r)
	v.Answer.Scope = Scope(v.Result)
	switch v.Answer.Scope {
	case Chat:
		v.Answer.Grant = &store.Grant{Tool: a.Tool, Subject: a.Subject, Folder: a.Folder, Chat: a.Chat}
	case Always:
		v.Answer.Grant = &store.Grant{Tool: a.Tool, Subject: a.Subject, Folder: a.Folder}
	}
	return err
}
