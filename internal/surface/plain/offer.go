package plain

import (
	"cmp"
	"strings"

	"github.com/askform/askform/schema"
)

// RecommendedSuffix is how the question tools of hosts mark a recommendation.
const RecommendedSuffix = " (Recommended)"

// Offer is an option of an imported request.
type Offer struct {
	Value, Label, Description, Preview string
}

// DefineOptions adds imported options to a question's definition. A single
// select with one marked as recommended becomes a decision.
func DefineOptions(def *schema.Object, offers []Offer) {
	labels, seen := Distinct{}, map[string]bool{}
	options, recommended := []any{}, ""
	for _, o := range offers {
		if seen[o.Value] {
			continue
		}
		seen[o.Value] = true
		label := cmp.Or(strings.TrimSpace(o.Label), o.Value)
		bare, isMarked := strings.CutSuffix(label, RecommendedSuffix)
		if isMarked && recommended == "" && def.Get("type") == "single_select" {
			label, recommended = bare, o.Value
		}
		option := schema.Object{{Key: "label", Value: labels.Of(label)}}
		optional := schema.Object{
			{Key: "value", Value: o.Value},
			{Key: "description", Value: o.Description},
			{Key: "preview", Value: o.Preview},
		}
		for _, m := range optional {
			if m.Value != "" && (m.Key != "value" || m.Value != option[0].Value) {
				option = append(option, m)
			}
		}
		if len(option) == 1 {
			options = append(options, option[0].Value)
		} else {
			options = append(options, option)
		}
	}
	def.Set("options", options)
	if recommended != "" {
		def.Set("type", "decision")
		def.Set("recommended", recommended)
	}
}
