package request

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"

	"github.com/askform/askform/internal/content"
	"github.com/askform/askform/internal/inbox/store"
	"github.com/askform/askform/internal/words"
)

// Listing is a text of a call, ready to draw so that none of it can be missed.
type Listing struct {
	// Extent counts the lines in words, if there are several.
	Extent string `json:"extent"`
	// Rows has every line, in order, each with its line feed.
	Rows []Row `json:"rows"`
}

// Row is a line, or a run of blank ones. Past [content.MaxLines], one row has all the rest.
type Row struct {
	Text   string `json:"text"`
	Number int    `json:"number,omitzero"` // in a diff, that of the line in its file
	Look   string `json:"look,omitzero"`
}

var looks = map[content.Change]string{
	content.Added: "added", content.Removed: "removed", content.Remark: "remark", content.Naming: "remark",
}

// Runs of blanks longer than these are counted in words, so that they push nothing out of sight.
const mostBlankLines = 2

var longGap = regexp.MustCompile(`[ \t]{80,}`)

// List numbers the lines of a text, and colours those of a diff.
func List(lang *words.Language, text string) Listing {
	if text == "" {
		return Listing{}
	}
	var l Listing
	count := content.CountLines(text)
	if count > 1 {
		l.Extent = lang.Say("inbox.call.lines", "n", strconv.Itoa(count))
	}
	countGap := func(gap string) string { return lang.Say("inbox.call.blanks", "n", strconv.Itoa(len(gap))) }
	lines, inDiff := strings.SplitAfterN(text, "\n", min(count, content.MaxLines+1)), diffLines(text)
	for i := 0; i < len(lines); i++ {
		row := Row{Text: Visible(longGap.ReplaceAllStringFunc(lines[i], countGap), true)}
		if line, ok := inDiff[i+1]; ok {
			row.Number, row.Look = line.InFile(), looks[line.Change]
		} else if count > 1 {
			row.Number = i + 1
		}
		if run := blankRun(lines[i:]); run > mostBlankLines {
			row.Text, row.Look = lang.Say("inbox.call.blank_lines", "n", strconv.Itoa(run))+"\n", "gap"
			i += run - 1
		}
		l.Rows = append(l.Rows, row)
	}
	return l
}

func blankRun(lines []string) (n int) {
	for n < len(lines) && strings.Trim(lines[n], " \t\n") == "" {
		n++
	}
	return n
}

// diffLines gives the lines of a diff by their number in the text, and none of any other text.
func diffLines(text string) map[int]content.Line {
	lines := map[int]content.Line{}
	if diff := content.Preview(text); diff != nil {
		for _, file := range diff.Blocks {
			for _, line := range file.Lines {
				lines[line.Number] = line
			}
		}
	}
	return lines
}

// Visible is [content.Exact], but with lines it keeps line feeds and tabs, and otherwise neither.
func Visible(text string, lines bool) string {
	if !lines {
		return strings.ReplaceAll(content.Exact(text), "\t", "‹U+0009›")
	}
	var out strings.Builder
	for line := range strings.Lines(text) {
		bare := strings.TrimSuffix(line, "\n")
		out.WriteString(content.Exact(bare) + line[len(bare):])
	}
	return out.String()
}

// Call is an [Approval] as the page shows it.
type Call struct {
	Tool    string  `json:"tool"`
	Folder  string  `json:"folder"`
	Chat    string  `json:"chat"`
	Subject Listing `json:"subject"`
	Detail  Listing `json:"detail"`
}

// CallOf spells out all that is in an approval's call, with any preview in place of its detail.
// It is nil for a question.
func CallOf(st *store.Store, lang *words.Language, r store.Request) (*Call, error) {
	if !r.IsApproval {
		return nil, nil
	}
	a, err := ApprovalOf(r)
	if err != nil {
		return nil, err
	}
	preview, err := st.Preview(r.Summary)
	if err != nil {
		return nil, err
	}
	return &Call{
		Tool:    Visible(a.Tool, false),
		Folder:  Visible(a.Folder, false),
		Chat:    Visible(a.Chat, false),
		Subject: List(lang, a.Subject),
		Detail:  List(lang, cmp.Or(preview, a.Detail)),
	}, nil
}
