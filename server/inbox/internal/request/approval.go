package request

import (
	"cmp"
	"encoding/json"
	"slices"

	"github.com/askform/askform/internal/words"
	"github.com/askform/askform/server/inbox/internal/store"
	"github.com/askform/askform/server/internal/call"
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
	inChat, always := words.Say("approval.chat.subject"), words.Say("approval.always.subject")
	if a.Subject == "" {
		inChat, always = words.Say("approval.chat.no_subject"), words.Say("approval.always.no_subject")
	}
	if a.Folder != "" {
		inChat, always = words.Say("approval.only_in_folder", "scope", inChat), words.Say("approval.only_in_folder", "scope", always)
	}

	type option struct {
		Label       string `json:"label"`
		Value       string `json:"value"`
		Description string `json:"description,omitzero"`
	}
	options := []option{{words.Say("approval.once"), Once, ""}}
	if widest != Once && a.Chat != "" {
		options = append(options, option{words.Say("approval.chat"), Chat, inChat})
	}
	if widest == Always {
		options = append(options, option{words.Say("approval.always"), Always, always})
	}
	title := words.Say("approval.title", "tool", Visible(a.Tool, false))
	form := map[string]any{"title": title, "fields": []any{map[string]any{
		"id": choiceID, "type": "single_select", "text": words.Say("approval.question"), "options": append(options, option{words.Say("approval.deny"), Deny, ""}),
	}, map[string]any{
		"id": reasonID, "type": "text_input", "text": words.Say("approval.reason"), "help_text": words.Say("approval.reason.help"),
		"required": false, "show_if": map[string]any{"field": choiceID, "in": []string{Deny}},
	}}}
	return store.Request{
		Summary:  store.Summary{ID: store.NewID("a"), Title: title, IsApproval: true, Subject: cmp.Or(a.Subject, a.Detail)},
		Approval: string(call.JSON(a)),
		Form:     string(call.JSON(form)),
		Chat:     a.Chat,
	}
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
	switch v.Answer.Scope = Scope(v.Result); v.Answer.Scope {
	case Chat:
		v.Answer.Grant = &store.Grant{Tool: a.Tool, Subject: a.Subject, Folder: a.Folder, Chat: a.Chat}
	case Always:
		v.Answer.Grant = &store.Grant{Tool: a.Tool, Subject: a.Subject, Folder: a.Folder}
	}
	return err
}
