package page

import (
	"slices"
	"strings"

	"github.com/askform/askform/internal/inbox/request"
	"github.com/askform/askform/internal/inbox/store"
	"github.com/askform/askform/internal/words"
)

const pageLength = 25

type historyPage struct {
	Records []row `json:"records"`
	// Next is the "before" of the page after this one, or 0 at the end.
	Next   int64    `json:"next"`
	Agents []string `json:"agents"`
}

func (s *server) history(lang *words.Language, filter store.Filter) (any, error) {
	askers, err := s.store.Askers() // First, since an asker marks its answer as collected before it leaves.
	if err != nil {
		return nil, err
	}
	records, err := s.store.History(filter, pageLength+1)
	if err != nil {
		return nil, err
	}
	page := historyPage{Records: []row{}}
	if len(records) > pageLength {
		records, page.Next = records[:pageLength], records[pageLength-1].Turn
	}
	for _, r := range records {
		shown, account := rowOf(lang, r.Summary, askers.Await(r.ID)), request.AccountOf(r.Request)
		var texts []string
		for _, answer := range account.Answers {
			texts = append(texts, answer.Text)
		}
		texts = slices.DeleteFunc(append(texts, account.Note), func(text string) bool { return text == "" })
		shown.Answer = request.Gist(strings.Join(texts, " · "))
		page.Records = append(page.Records, shown)
	}
	page.Agents, err = s.store.Agents()
	return page, err
}
