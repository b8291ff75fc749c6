package page

import (
	"slices"

	"github.com/askform/askform/internal/inbox/request"
	"github.com/askform/askform/internal/words"
)

type grant struct {
	ID        string `json:"id"`
	Tool      string `json:"tool"`
	Gist      string `json:"gist"`
	Subject   string `json:"subject"`
	Folder    string `json:"folder"`
	Chat      string `json:"chat"`
	GrantedAt int64  `json:"granted_at"`
	Uses      int    `json:"uses"`
	UsedAt    int64  `json:"used_at"`
}

// grants gives the latest first.
func (s *server) grants(_ *words.Language, _ struct{}) (any, error) {
	stored, err := s.store.Grants()
	grants := []grant{}
	for _, g := range slices.Backward(stored) {
		grants = append(grants, grant{
			g.ID, request.Visible(g.Tool, false), request.Gist(g.Subject), request.Visible(g.Subject, true),
			request.Visible(g.Folder, false), request.Visible(g.Chat, false), g.GrantedAt, g.Uses, g.UsedAt,
		})
	}
	return map[string]any{"grants": grants}, err
}

// revoke also succeeds for a grant that is gone, so that it is safe to repeat.
func (s *server) revoke(_ *words.Language, body struct{ ID string }) (any, error) {
	_, err := s.store.Revoke(body.ID)
	return struct{}{}, err
}
