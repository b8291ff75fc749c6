package hosts

import (
	"encoding/json"
	"regexp"
	"slices"
	"strings"

	"github.com/rivo/uniseg"
)

// Dialog is the room in a host's form dialog. Widths are in a terminal's cells. What
// does not fit is cut off, and cannot be opened or scrolled to.
type Dialog struct {
	// Columns is the width of the message, and of whatever wraps.
	Columns int
	// Label is the width of an option.
	Label int
	// Rows, if set, says that each field has a screen, on which the message, the title
	// and the description wrap within so many rows, and lose their indentation.
	Rows int
	// SharesRows says that those rows also hold a tab for each field, and the field's options or its box.
	SharesRows bool
	// IsWebPage says that the rows are a browser's. The message and the title, which wraps at its own
	// width, are read as Markdown, and the lines of a description run on.
	IsWebPage bool
	// Without Rows, nothing wraps: the message has so many lines, and a title and a
	// description have one each, of these widths. A default has a description's.
	MessageLines, Title, Description int
	// Fields is how many are then in sight.
	Fields int

	Keys Keys
	// Walks is true if an option is reached by arrow keys alone, and not by its number.
	Walks bool
	// EditsDefault is true if a text's default is put in its box. Otherwise it must be typed again.
	EditsDefault bool
}

// Keys are those that a dialog takes, beyond the moves to an option and what is typed.
type Keys struct {
	Pick, Typed, List int // for one field of each sort
	Tick              int // for each option that is ticked in a list
	Submit            int // once
}

type option struct{ Title string }

type property struct {
	Type               string
	Title, Description string
	Default            any
	OneOf              []option
	Enum, EnumNames    []string
	Items              struct {
		AnyOf []option
		Enum  []string
	}
}

func (p property) labels() []string {
	labels := slices.Clone(p.EnumNames)
	for _, o := range slices.Concat(p.OneOf, p.Items.AnyOf) {
		labels = append(labels, o.Title)
	}
	if len(labels) == 0 { // The values then stand for themselves.
		return slices.Concat(p.Enum, p.Items.Enum)
	}
	return labels
}

type elicitation struct {
	Message         string
	RequestedSchema struct{ Properties map[string]property }
}

// elicitationOf has no field if the params cannot be read.
func elicitationOf(params string) (request elicitation) {
	if json.Unmarshal([]byte(params), &request) != nil {
		return elicitation{}
	}
	return request
}

// Shows reports whether a person can read every word of an elicitation's params. With
// no field it does not: a host draws that as a request for permission.
func (d *Dialog) Shows(params string) bool {
	request := elicitationOf(params)
	if d == nil || len(request.RequestedSchema.Properties) == 0 {
		return false
	}
	above := request.Message + d.tabsOf(request.RequestedSchema.Properties)
	for _, p := range request.RequestedSchema.Properties {
		if !d.showsField(above, p) {
			return false
		}
	}
	if d.Rows > 0 {
		return true // Each field's screen has had the message.
	}
	lines := strings.Split(request.Message, "\n")
	return len(lines) <= d.MessageLines && within(d.Columns, lines...)
}

func (d *Dialog) showsField(message string, p property) bool {
	labels := p.labels()
	if !within(d.Label, labels...) {
		return false
	}
	if d.IsWebPage {
		return d.pageShows(message, p)
	}
	start, _ := p.Default.(string)
	if d.SharesRows {
		below := slices.Concat(labels, []string{"Other"}) // The host adds it to any options.
		if len(labels) == 0 {
			below = []string{"-", "> " + start, "-"}
		}
		field := strings.TrimSpace(p.Title + ":\n" + p.Description)
		return d.wraps(message + "\n\n" + field + "\n" + strings.Join(below, "\n"))
	}
	if d.Rows > 0 {
		return d.wraps(message + "\n\n" + p.Title + "\n\n" + p.Description)
	}
	return within(d.Title, p.Title) && within(d.Description, p.Description, start)
}

var (
	// markup is what Markdown may take out of a text. Code in backticks is code everywhere.
	markup   = regexp.MustCompile(`(?m)\*|\b_|~.*~|<\S|\]\(|\]:|&#?\w+;|\\[[:punct:]]|^[#>=-]`)
	indented = regexp.MustCompile(`(?m)^ |\t`)
	// unbroken is a stretch, such as an address, in which a browser finds no place to wrap a description.
	unbroken = regexp.MustCompile(`[!-,.-~]+`)
)

func (d *Dialog) pageShows(message string, p property) bool {
	above := message + "\n" + p.Title
	if markup.MatchString(above) || indented.MatchString(above+"\n"+p.Description) {
		return false
	}
	if !within(d.Columns, unbroken.FindAllString(p.Description, -1)...) {
		return false
	}
	page, beside := Screen{Columns: d.Columns}, Screen{Columns: d.Title}
	rows := beside.rowsOf(p.Title+" *") + page.rowsOf(strings.ReplaceAll(p.Description, "\n", " "))
	for line := range strings.Lines(strings.ReplaceAll(message, "\n\n", "\n")) {
		rows += page.rowsOf(line)
	}
	return rows <= d.Rows
}

// tabsOf gives text that takes as many rows as the tabs do. They stand side by side, so a long title
// wraps in about half the width.
func (d *Dialog) tabsOf(fields map[string]property) string {
	if !d.SharesRows || len(fields) < 2 {
		return ""
	}
	widest := 0
	for _, p := range fields {
		widest = max(widest, uniseg.StringWidth(p.Title))
	}
	return "\n" + strings.Repeat("\n-", 1+widest/(d.Columns/2))
}

// within reports whether each text is one line of at most a width.
func within(width int, texts ...string) bool {
	return !slices.ContainsFunc(texts, func(text string) bool {
		return strings.ContainsAny(text, "\n\t") || uniseg.StringWidth(text) > width
	})
}

// wraps reports whether text fits a screen as it is laid out. A word is never broken.
func (d *Dialog) wraps(text string) bool {
	rows := 0
	for line := range strings.Lines(strings.TrimSpace(text)) {
		if strings.HasPrefix(line, " ") || strings.Contains(line, "\t") {
			return false
		}
		rows++
		used := -1 // No space stands before the first word.
		for word := range strings.SplitSeq(strings.TrimRight(line, " \n"), " ") {
			width := uniseg.StringWidth(word)
			if width > d.Columns {
				return false
			}
			used += 1 + width
			if used > d.Columns {
				rows, used = rows+1, width
			}
		}
	}
	return rows <= d.Rows
}
