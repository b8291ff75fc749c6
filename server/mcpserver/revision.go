package mcpserver

import (
	"slices"

	"github.com/askform/askform/schema"
)

// offeringRevision tells the agent how to ask again, if a review in the inbox has asked for changes.
func (o outcome) offeringRevision(requestID string) outcome {
	asksForChanges := func(m schema.Member) bool {
		answer, _ := m.Value.(schema.Object)
		return answer.Get("verdict") == schema.RequestChanges
	}
	if slices.ContainsFunc(o.Responses, asksForChanges) {
		o.Next += ` Give the revision's review "previous": {"request_id": ` + schema.FormatJSON(requestID) +
			"}, so that the person sees what has changed."
	}
	return o
}
