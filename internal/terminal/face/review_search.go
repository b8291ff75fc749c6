package face

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/askform/askform/internal/terminal/paint"
)

// search looks for a text in all of a review's document, folded or not, whatever its case.
type search struct {
	isOpen bool
	query  string
	// isStale marks the query of the last search, which the first character typed replaces.
	isStale bool
	// from is the line of the source at which it began.
	from int
}

const longestQuery = 200

func (r review) beginSearch() {
	r.held = nil
	r.search = search{isOpen: true, query: r.search.query, isStale: true, from: r.line}
}

func (s search) pattern() *regexp.Regexp {
	return regexp.MustCompile("(?i)" + regexp.QuoteMeta(string(paint.Plain(s.query))))
}

// searching gives the review in which a search is open.
func (f *Face) searching() (r review, ok bool) {
	if !f.search.isOpen {
		return r, false
	}
	return f.focusedReview()
}

// takeForSearch reports whether an open search has taken a key or a paste. Any other key ends it, and then
// does what it always does.
func (f *Face) takeForSearch(msg tea.Msg) bool {
	r, ok := f.searching()
	if !ok {
		f.search.isOpen = false
		return false
	}
	query, fresh := []rune(f.search.query), f.search.query
	if f.search.isStale {
		fresh = ""
	}
	if pasted, isPaste := msg.(tea.PasteMsg); isPaste {
		line, _, _ := strings.Cut(strings.ReplaceAll(strings.TrimSpace(pasted.Content), "\r", "\n"), "\n")
		r.setQuery(fresh + line)
		return true
	}
	key, _ := msg.(tea.KeyPressMsg)
	switch name := key.String(); {
	case key.Text != "":
		r.setQuery(fresh + key.Text)
	case name == "backspace":
		r.setQuery(string(query[:max(0, len(query)-1)]))
	case name == "ctrl+u":
		r.setQuery("")
	case name == "down", name == findKey:
		r.goToMatch(r.partAt(r.line)+1, 1)
	case name == "up":
		r.goToMatch(r.partAt(r.line)-1, -1)
	default:
		f.search.isOpen = false
		return name == "enter" || name == "esc"
	}
	return true
}

func (r review) setQuery(query string) {
	runes := []rune(query)
	r.search.query, r.search.isStale = string(runes[:min(len(runes), longestQuery)]), false
	r.goToMatch(r.partAt(r.search.from), 1)
}

// matches gives the parts that have the query, in order.
func (r review) matches() (parts []int) {
	if r.search.query == "" {
		return nil
	}
	query := strings.ToLower(string(paint.Plain(r.search.query)))
	for i := range r.Parts {
		if strings.Contains(strings.ToLower(r.Parts[i].Words), query) {
			parts = append(parts, i)
		}
	}
	return parts
}

// goToMatch goes to the first match from a part on, or back, and round from one end to the other.
func (r review) goToMatch(from, by int) {
	matches := r.matches()
	if matches == nil {
		return
	}
	at, isMatch := slices.BinarySearch(matches, from)
	if by < 0 && !isMatch {
		at--
	}
	part := matches[(at+len(matches))%len(matches)]
	clear(r.revealed)
	if !r.isFileHeading(part) {
		for _, near := range r.around(part) {
			r.revealed[r.Parts[near].From] = true
		}
	}
	r.focusOn(r.placeOf(partRole, part))
	r.showAt(r.rows() / 3)
}

// searchView marks the query in the lines of the window, and has it in the footer with the cursor.
func (r review) searchView(lines []paint.Text, below int) ([]paint.Text, *tea.Position) {
	if r.search.query != "" {
		pattern := r.search.pattern()
		for i, line := range lines {
			lines[i] = line.Showing(pattern)
		}
	}
	matches, count := r.matches(), ""
	if at := slices.Index(matches, r.partAt(r.line)); at >= 0 {
		count = strconv.Itoa(at+1) + "/" + strconv.Itoa(len(matches))
	} else if matches == nil && r.search.query != "" {
		count = r.Say("terminal.find.none")
	}
	prompt := (paint.Bold.Of(r.Say("terminal.find")+" ") + paint.Plain(r.search.query)).Cut(r.width * 2 / 3)
	keys := []string{r.Say("terminal.key.matches"), r.Say("terminal.key.found")}
	lines = append(lines, r.extent(below), (prompt + " " + paint.Warn.Badge(count)).Cut(r.width))
	cursor := &tea.Position{X: prompt.Width(), Y: len(lines) - 1}
	return append(lines, KeyLines(keys, r.width, r.keyRows()-1)...), cursor
}
