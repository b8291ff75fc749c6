package inbox

import (
	"fmt"
	"time"

	"github.com/askform/askform/internal/inbox/request"
	"github.com/askform/askform/internal/inbox/store"
	"github.com/askform/askform/schema"
)

// Filter picks records. The zero value picks them all.
type Filter struct {
	// Agent is the asker's whole name. The case of A to Z is ignored.
	Agent string
	// Kind is "question" or "approval".
	Kind string
	// Search is words that must all occur in what was asked or answered, in any case,
	// also within longer words.
	Search string
	// Limit, if not 0, is the most records to return.
	Limit int
}

// Record is a finished request.
type Record struct {
	Request
	FinishedAt time.Time `json:"finished_at"`
	// Outcome is "answered" or "declined" for a question, "allowed" or "denied" for an
	// approval, or "cancelled".
	Outcome string `json:"outcome"`
	// Cause is why it was cancelled, if that is known: "withdrawn", "expired",
	// "abandoned" when its asker died, or "moved_on" when its chat did. A request that went to
	// a host's terminal has a cause that says so, and the outcome there, or "unknown".
	Cause string `json:"cause,omitzero"`
	// Uncollected says that no asker has read the person's answer yet.
	Uncollected bool   `json:"uncollected,omitzero"`
	Message     string `json:"message,omitzero"`
	Description string `json:"description,omitzero"`
	// Answers are a question's, in words, and Responses the same as in its result.
	Answers   []Answer      `json:"answers,omitzero"`
	Responses schema.Object `json:"responses,omitzero"`
	Note      string        `json:"note,omitzero"`
	// Call is what an approval was for, and Scope how widely it was allowed.
	Call  *Call `json:"call,omitzero"`
	Scope Scope `json:"scope,omitzero"`
	// Grant is the id of the grant that allowed the call, if nobody was asked. It may since have been revoked.
	Grant string `json:"grant,omitzero"`
	// Matches have the words of a search that are not in the title, the message, the questions or the answers.
	Matches []request.Match `json:"matches,omitzero"`
}

// Answer is one answered question of a [Record].
type Answer struct {
	Question string `json:"question"`
	Text     string `json:"text"`
	// Defaulted says that it is the form's default, and not the person's.
	Defaulted bool `json:"defaulted,omitzero"`
}

// Call holds an approval's texts, exactly and in full. Folder is "" for a call in any folder.
type Call struct {
	Tool    string `json:"tool"`
	Subject string `json:"subject"`
	Folder  string `json:"folder"`
	Chat    string `json:"chat"`
	Detail  string `json:"detail"`
}

// History returns the records of the last 30 days, the latest to finish first.
func (in *Inbox) History(f Filter) ([]Record, error) {
	filter := store.Filter{Agent: f.Agent, Kind: store.Kind(f.Kind), Search: f.Search}
	if filter.Kind != "" && filter.Kind != store.Questions && filter.Kind != store.Approvals {
		return nil, fmt.Errorf("kind %.40q: use question or approval", f.Kind)
	}
	if f.Limit < 0 {
		return nil, fmt.Errorf("limit %d: use 0 for no limit, or more", f.Limit)
	}
	st, err := in.open()
	if err != nil {
		return nil, err
	}
	records := []Record{}
	for { // In pages, so that the forms of a long history are never all in memory.
		length := 200
		if f.Limit > 0 {
			length = min(length, f.Limit-len(records))
		}
		page, err := st.History(filter, length)
		if err != nil {
			return nil, err
		}
		for _, r := range page {
			records, filter.Before = append(records, recordOf(r.Request, f.Search)), r.Turn
		}
		if len(page) < length || len(records) == f.Limit {
			return records, nil
		}
	}
}

func recordOf(r store.Request, search string) Record {
	account := request.AccountOf(r)
	record := Record{
		Request: requestOf(r.Summary, nil), FinishedAt: time.UnixMilli(r.FinishedAt),
		Outcome: r.Outcome(), Cause: string(r.Cause),
		Message: r.Message, Description: account.Description, Note: account.Note, Scope: Scope(r.Scope),
		Grant: r.Grant,
	}
	inSight := append(account.Texts(), r.ID, r.Grant, r.Title, r.Message, account.Description)
	for _, answer := range account.Answers {
		inSight = append(inSight, answer.Question)
	}
	if r.Message == "" && len(account.Answers) == 0 {
		inSight = append(inSight, r.Subject)
	}
	record.Matches = account.Matches(r, search, inSight)
	if a, err := request.ApprovalOf(r); err == nil {
		record.Call = &Call{Tool: a.Tool, Subject: a.Subject, Folder: a.Folder, Chat: a.Chat, Detail: a.Detail}
		return record
	}
	record.Responses, record.Uncollected = account.Result.Responses, r.Result != "" && !r.Collected
	for _, answer := range account.Answers {
		record.Answers = append(record.Answers, Answer(answer))
	}
	return record
}
