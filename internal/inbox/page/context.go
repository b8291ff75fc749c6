package page

import (
	"errors"
	"net/http"

	"github.com/askform/askform/internal/files"
	"github.com/askform/askform/internal/inbox/request"
	"github.com/askform/askform/internal/words"
)

// wantedLines are those from From to To of a file in a review's diff, counted as the file will be.
type wantedLines struct {
	ID, Question, Path string
	From, To           int
}

type contextLines struct {
	Lines []string `json:"lines"`
	// Total is the file's length.
	Total int `json:"total"`
}

// moreContext gives lines that a diff leaves out. The page numbers them from From, so they end early
// only where the file does, or at a line that the diff shows.
func (s *server) moreContext(lang *words.Language, wanted wantedLines) (any, error) {
	stored, err := s.request(lang, wanted.ID)
	if err != nil {
		return nil, err
	}
	given := contextLines{Lines: []string{}}
	for next := wanted.From; ; {
		lines, total, err := request.Context(stored, wanted.Question, wanted.Path, next, wanted.To)
		if errors.Is(err, files.ErrNoContext) {
			return nil, refusal{http.StatusNotFound, lang.Say("refusal.no_context")}
		}
		if err != nil {
			return nil, err
		}
		given.Total = total
		for _, line := range lines {
			if line.New != next {
				return given, nil
			}
			given.Lines = append(given.Lines, line.Text[len(" "):])
			next++
		}
		if len(lines) == 0 || next > min(wanted.To, total) {
			return given, nil
		}
	}
}
