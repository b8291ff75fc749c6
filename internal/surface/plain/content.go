package plain

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"sync"

	"github.com/askform/askform/internal/content"
	"github.com/askform/askform/internal/words"
	"github.com/askform/askform/schema"
)

var imageData = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`data:image/[^\s)>]+`) })

// Content gives content whole, as it was written, or "" if there is none. It is indented,
// so that none of it can pass for the form's own words. An image is named as missing.
func Content(lang *words.Language, c schema.Content) string {
	return indented(lang, c, func(int, int) string { return "  " })
}

// Reviewed is [Content] with the number of each line, for comments to name.
func Reviewed(lang *words.Language, c schema.Content) string {
	return indented(lang, c, func(number, highest int) string {
		return fmt.Sprintf("  %*d | ", len(strconv.Itoa(highest)), number)
	})
}

func indented(lang *words.Language, c schema.Content, margin func(number, highest int) string) string {
	if strings.TrimSpace(c.Text) == "" {
		return ""
	}
	if c.Name != "" && content.IsImage(c.Text) {
		return margin(1, 1) + lang.Say("plain.image_file", "name", content.Exact(c.Name))
	}
	document := content.Parse(c.Name, c.Text)
	images := map[string]bool{}
	for _, address := range document.Images() {
		images[address] = true
	}
	// Emoji and other scripts need characters that would be spelt out in code.
	inCode := map[int]bool{}
	content.Each(document.Blocks, func(n *content.Node) {
		for _, line := range n.Lines {
			inCode[line.Number] = true
		}
	})

	lines := Present(content.Exact(c.Name))
	for i, line := range document.Source {
		if inCode[i+1] {
			line = content.Exact(line)
		} else {
			line = imageData().ReplaceAllStringFunc(content.Legible(line), func(address string) string {
				if images[address] {
					return lang.Say("plain.image")
				}
				return address
			})
		}
		lines = append(lines, margin(i+1, len(document.Source))+line)
	}
	return strings.Join(lines, "\n")
}

// Shown is the content of q itself.
func Shown(q *schema.Question) string {
	if shapes[q.Shape].numbersLines {
		return Reviewed(words.In(q.Lang), q.Content)
	}
	return Content(words.In(q.Lang), q.Content)
}

// Exhibits are an option's content and its preview.
func Exhibits(lang *words.Language, o schema.Option) []string {
	return Present(Content(lang, o.Content), Clean(o.Preview))
}
