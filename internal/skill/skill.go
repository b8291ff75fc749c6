// Package skill writes the skill with which a model puts a form straight into show_widget, with no server.
package skill

import (
	_ "embed" // For the skill's text.
	"slices"
	"strings"
	"text/template"

	"github.com/askform/askform/internal/built"
	"github.com/askform/askform/internal/grammar"
	"github.com/askform/askform/internal/output"
	"github.com/askform/askform/internal/surface/fallback"
	"github.com/askform/askform/schema"
	_ "github.com/askform/askform/web" // It embeds what package built gives.
)

// Name differs from that of the skill which "askform setup" writes, so that a host can have both.
const Name = "askform-widget"

//go:embed SKILL.md
var text string

// beyondAChat are the kinds that need the inbox, or a page's own code.
var beyondAChat = []schema.Kind{"secret", "file", "request"}

// Write gives the text of SKILL.md. It fails only on a bad assets URL.
func Write(assets string) (string, error) {
	head, tail, err := output.Frame(assets, built.Manifest().Assets)
	if err != nil {
		return "", err
	}
	kinds := slices.DeleteFunc(schema.Kinds(), func(kind schema.Kind) bool { return slices.Contains(beyondAChat, kind) })
	var skill strings.Builder
	err = template.Must(template.New(Name).Parse(text)).Execute(&skill, map[string]any{
		"Name": Name, "Head": head, "Tail": tail,
		"Common": grammar.Common, "Kinds": grammar.Describe(kinds),
		"Sentinel": schema.Sentinel, "NotShown": fallback.NotShown, "NotStarted": fallback.NotStarted,
	})
	return skill.String(), err
}
