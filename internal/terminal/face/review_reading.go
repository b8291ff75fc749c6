package face

import (
	"path"
	"slices"
	"sort"
	"strconv"

	"github.com/askform/askform/internal/content"
	"github.com/askform/askform/internal/rounds"
	"github.com/askform/askform/internal/terminal/paint"
)

// reading is how the person is looking at a review. None of it is in the draft.
type reading struct {
	parsed *content.Document
	places map[int]content.Place
	// line is the line of the source that the focus was last on, or 0.
	line int
	// folded has the files that the person has folded or unfolded, and viewed those that another face had marked.
	folded, viewed map[string]bool
	// revealed has the parts around what a search has found, by their first lines. They show though they are folded.
	revealed map[int]bool

	// round is nil in a first round.
	round       *rounds.Round
	onlyChanges bool
	comparison
}

// reviewing is what a face keeps for its reviews.
type reviewing struct {
	readings map[int]*reading // by question
	search   search
}

func (v question) keptReading() *reading {
	if v.readings[v.index] != nil {
		return v.readings[v.index]
	}
	r := &reading{
		parsed: content.Parse(v.q.Content.Name, v.q.Content.Text), round: rounds.Of(v.q),
		folded: map[string]bool{}, viewed: map[string]bool{}, revealed: map[int]bool{},
	}
	r.places = r.parsed.Places()
	r.onlyChanges = r.round != nil && r.round.Recorded && !r.round.IsSame()
	for _, file := range v.entry(v.group()).Viewed {
		r.viewed[file] = true
	}
	if v.readings == nil {
		v.readings = map[int]*reading{}
	}
	v.readings[v.index] = r
	return r
}

// partAt gives the part that holds a line of the source, or else the next, or else the last.
func (r review) partAt(line int) int {
	return min(len(r.Parts)-1, sort.Search(len(r.Parts), func(i int) bool { return r.Parts[i].To >= line }))
}

func (r review) isFileHeading(i int) bool {
	return 0 <= i && i < len(r.Parts) && r.Parts[i].File != nil && r.Parts[i].File.First == i
}

// isInFileOf is also true of two parts that are in no file.
func (r review) isInFileOf(i, other int) bool {
	return 0 <= i && i < len(r.Parts) && r.Parts[i].File == r.Parts[other].File
}

// around gives a part with the neighbours that it takes to understand it.
func (r review) around(i int) (parts []int) {
	reach := 1
	if r.Parts[i].IsCode {
		reach = 3
	}
	for near := i - reach; near <= i+reach; near++ {
		if r.isInFileOf(near, i) {
			parts = append(parts, near)
		}
	}
	return parts
}

// shownParts has the given parts, which must show, with those that no fold and no round leaves out.
// A file's heading goes with any of its lines, and something always shows, so that the keys can reach the rest.
func (r review) shownParts(must []bool) []bool {
	shown := slices.Clone(must)
	for i := range shown {
		shown[i] = shown[i] || r.isShown(i)
		if file := r.Parts[i].File; shown[i] && file != nil {
			shown[file.First] = true
		}
	}
	shown[0] = shown[0] || !slices.Contains(shown, true)
	return shown
}

func (r review) isShown(i int) bool {
	part := &r.Parts[i]
	switch {
	case part.NamesColumns, r.revealed[part.From], r.earlierBelow[i] != nil:
		return true
	case part.IsHeading:
		return !r.onlyChanges || !r.isUnchanged(part.File)
	}
	return !r.isFolded(part.File) && (!r.onlyChanges || r.isNearChange[i])
}

// isFolded takes nil for what is in no file.
func (r review) isFolded(file *paint.File) bool {
	if file == nil {
		return false
	}
	if folded, isChosen := r.folded[file.Path]; isChosen {
		return folded
	}
	return file.Origin != content.Handwritten || r.viewed[file.Path]
}

func (r review) toggleFold() {
	file := r.Parts[r.focus.index].File
	r.folded[file.Path] = !r.isFolded(file)
	clear(r.revealed)
}

// fileHeading says whether a file is folded, and why it may have started so.
func (r review) fileHeading(file *paint.File) []paint.Text {
	sign, heading := paint.Text("▾ "), file.Heading
	switch file.Origin {
	case content.LockFile:
		heading += paint.Warn.Badge(r.Say("terminal.review.lock_file"))
	case content.Generated:
		heading += paint.Warn.Badge(r.Say("terminal.review.generated"))
	case content.Handwritten:
	}
	heading += r.roundBadge(file)
	if r.viewed[file.Path] {
		heading += paint.Faint.Badge(r.Say("terminal.review.viewed"))
	}
	if r.isFolded(file) {
		sign = "▸ "
		heading += paint.Faint.Badge(r.Say("terminal.review.folded"))
	}
	return paint.Hang(sign, heading.Wrap(r.width-reviewMargin-sign.Width()))
}

// whereabouts names the file that the focus is in, whose heading may be far above. It fills a width from the right.
func (r review) whereabouts(width int) paint.Text {
	file := r.Parts[r.partAt(r.line)].File
	if file == nil {
		return ""
	}
	count := " " + strconv.Itoa(slices.Index(r.Files, file)+1) + "/" + strconv.Itoa(len(r.Files))
	name := paint.Bold.Of(content.Exact(file.Path))
	if name.Width()+len(count) >= width {
		name = paint.Bold.Of(content.Exact(path.Base(file.Path)))
	}
	return paint.Repeat(" ", max(1, width-name.Width()-len(count))) + name + paint.Faint.Of(count)
}
