package page

import (
	"fmt"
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
		shown.Answer = request.Gist(strings.Join(account.Texts(), " · "))
		inSight := []string{startOf(shown.Title), startOf(shown.Subject), startOf(shown.Answer)}
		shown.Matches = account.Matches(r.Request, filter.Search, inSight)
		page.Records = append(page.Records, shown)
	}
	page.Agents, err = s.store.Agents()
	return page, err
}

// startOf gives as much of a row's line as a phone has room for.
func startOf(line string) string {
	return fmt.Sprintf("%.36s", line)
}
