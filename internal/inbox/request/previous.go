package request

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/askform/askform/internal/drafts"
	"github.com/askform/askform/internal/inbox/store"
	"github.com/askform/askform/internal/rounds"
	"github.com/askform/askform/internal/session"
	"github.com/askform/askform/schema"
	"github.com/askform/askform/validator"
)

// A review's last round is stored beside its form, and never in it. So an agent can neither make
// one up nor read the comments in it, and it takes none of the form's room.

// storedRound is a stored format.
type storedRound struct {
	Name     string          `json:"name"`
	Text     string          `json:"text"`
	Comments []schema.Object `json:"comments"`
	Unsent   []schema.Object `json:"unsent"`
	Viewed   []string        `json:"viewed"`
}

func (s storedRound) previous() *schema.Previous {
	p := &schema.Previous{Content: schema.Content{Name: s.Name, Text: s.Text}, Recorded: true, Viewed: s.Viewed}
	for _, comment := range s.Comments {
		p.Comments = append(p.Comments, comment)
	}
	for _, comment := range s.Unsent {
		p.Unsent = append(p.Unsent, comment)
	}
	return p
}

func storedRounds(r store.Request) (byQuestion map[string]storedRound) {
	_ = json.Unmarshal([]byte(r.Previous), &byQuestion) // Most requests have none.
	return byQuestion
}

// attachRounds gives a form that has just been compiled the last rounds of its reviews.
func attachRounds(form *validator.Form, r store.Request) {
	byQuestion := storedRounds(r)
	for _, q := range form.Whole().Questions {
		if round, has := byQuestion[q.ID]; has {
			q.Previous = round.previous()
		}
	}
}

// FindPrevious gives what is to be the Previous of a request that is about to be added.
func FindPrevious(st *store.Store, r store.Request, form *validator.Form) (string, error) {
	byQuestion := map[string]storedRound{}
	for _, q := range reviewsIn(form) {
		var round *storedRound
		var err error
		switch {
		case q.Previous == nil && r.Series != "":
			round, err = lastOfSeries(st, r.Series, q)
		case q.Previous != nil && q.Previous.RequestID != "":
			round, err = namedRound(st, q)
		}
		if err != nil {
			return "", err
		}
		if round != nil {
			byQuestion[q.ID] = round.before(q)
		}
	}
	if len(byQuestion) == 0 {
		return "", nil
	}
	text, err := json.Marshal(byQuestion)
	return string(text), err
}

// before keeps as viewed only the files that are the same in q.
func (s storedRound) before(q *schema.Question) storedRound {
	states := rounds.Of(&schema.Question{Content: q.Content, Previous: s.previous()}).Files
	hasChanged := func(path string) bool { return states[path] != rounds.Unchanged }
	s.Viewed = slices.DeleteFunc(slices.Clone(s.Viewed), hasChanged)
	return s
}

func namedRound(st *store.Store, q *schema.Question) (*storedRound, error) {
	id := q.Previous.RequestID
	r, err := st.Request(id)
	if err != nil && !errors.Is(err, store.ErrNotFound) {
		return nil, err
	}
	earlier := reviewIn(r, q.ID)
	if earlier == nil {
		return nil, fmt.Errorf(`"previous" names the request %.60q, and the inbox has no such review: leave it out`, id)
	}
	return earlier.round(), nil
}

// lastOfSeries passes over reviews of other files, and stops at an approval that has closed the matter.
func lastOfSeries(st *store.Store, series string, q *schema.Question) (*storedRound, error) {
	const lookedAt = 10
	ids, err := st.Latest(series, lookedAt)
	if err != nil {
		return nil, err
	}
	for _, id := range ids {
		r, err := st.Request(id)
		if err != nil {
			return nil, err
		}
		earlier := reviewIn(r, q.ID)
		if earlier == nil {
			continue
		}
		round := earlier.round()
		if round == nil {
			continue
		}
		switch kinship := rounds.KinshipOf(round.previous().Content, q.Content); {
		case kinship == rounds.Unrelated:
		case kinship != rounds.SameBase && earlier.answer().Get("verdict") == schema.Approve:
			return nil, nil
		default:
			return round, nil
		}
	}
	return nil, nil
}

// pastReview is a review in an earlier request.
type pastReview struct {
	request store.Request
	form    *validator.Form
	q       *schema.Question
}

// reviewIn gives the review with an id, or else the only one, or nil.
func reviewIn(r store.Request, id string) *pastReview {
	form, err := Form(r)
	if err != nil {
		return nil
	}
	reviews := reviewsIn(form)
	for _, q := range reviews {
		if q.ID == id || len(reviews) == 1 {
			return &pastReview{r, form, q}
		}
	}
	return nil
}

// answer is nil unless one was sent.
func (p *pastReview) answer() schema.Object {
	var result validator.Result
	_ = json.Unmarshal([]byte(p.request.Result), &result) // An open or a cancelled request has none.
	answer, _ := slices.Concat(result.Responses, result.Accepted).Get(p.q.ID).(schema.Object)
	return answer
}

// round gives the review as the person left it. One that they never touched is not known to have
// been seen, so its own last round stands for it, which may be nil.
func (p *pastReview) round() *storedRound {
	if p.request.Result == "" && p.request.Draft == "" {
		if inherited, has := storedRounds(p.request)[p.q.ID]; has {
			return &inherited
		}
		return nil
	}
	entry := drafts.Read(p.form.Definition(), p.request.Draft).Entry(p.q)
	round := &storedRound{Name: p.q.Content.Name, Text: p.q.Content.Text, Viewed: entry.Viewed}
	if answer := p.answer(); answer != nil {
		for _, c := range session.Holding(p.q, answer).Comments {
			round.Comments = append(round.Comments, c.Object())
		}
		return round
	}
	for _, c := range entry.Comments {
		round.Unsent = append(round.Unsent, c.Object())
	}
	round.carry(rounds.Of(p.q), entry.Comments)
	return round
}

// carry adds the comments that the person was still checking, but for those that they had drafted again.
func (s *storedRound) carry(unfinished *rounds.Round, drafted []session.Comment) {
	if unfinished == nil || !unfinished.Recorded {
		return
	}
	for _, e := range unfinished.Comments {
		if slices.Contains(drafted, e.Comment) {
			continue
		}
		comment := e.Object()
		if e.Line == 0 {
			comment.Set("quote", e.Quote)
			comment.Set("path", e.Path)
		}
		if e.Unsent {
			s.Unsent = append(s.Unsent, comment)
		} else {
			s.Comments = append(s.Comments, comment)
		}
	}
}
