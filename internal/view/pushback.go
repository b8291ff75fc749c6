package view

import (
	"github.com/askform/askform/internal/words"
	"github.com/askform/askform/schema"
)

// Side is one of the two options that a pushback sets next to each other.
type Side struct {
	// IsAgents is true of the agent's alternative, and false of the person's own position.
	IsAgents bool
	// Action says what picking it does.
	Action string
}

// Sides returns one side for each of q's first two options, or none if they are not the agent's
// and the person's. The options after the sides stand below them.
func Sides(q *schema.Question) []Side {
	if len(q.Options) < 2 || !q.Options[0].Recommended || !q.Options[1].UserPosition {
		return nil
	}
	lang := words.In(q.Lang)
	return []Side{
		{IsAgents: true, Action: lang.Say("pushback.switch")},
		{Action: lang.Say("pushback.keep")},
	}
}
