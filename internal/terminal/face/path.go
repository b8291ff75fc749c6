package face

import (
	"slices"
	"strconv"
	"strings"

	"github.com/askform/askform/internal/session"
	"github.com/askform/askform/internal/terminal/dropped"
	"github.com/askform/askform/internal/terminal/paint"
)

// listedPaths is how many paths show below a field.
const listedPaths = 6

// addPathField draws a field with the paths that go on from its text, which can be moved to and picked.
func (v question) addPathField(p *page, s *stop, text field) {
	paths := v.pathsFrom(text.text)
	// Tab goes on from a field that is empty, or that already holds a path of the kind.
	longer := commonStart(paths)
	takesFolder := v.q.PathKind != "file" && v.q.PathKind != ""
	isWhole := slices.Contains(paths, text.text) || strings.HasSuffix(text.text, "/") && takesFolder
	if text.text != "" && !isWhole && len(longer) > len(text.text) {
		s.tab = func() bool { text.set(longer); return true }
		s.keys = func() []string { return []string{v.Say("terminal.key.complete"), v.Say("terminal.key.move")} }
	}
	v.addField(p, s, text)
	paths = slices.DeleteFunc(paths, func(path string) bool { return path == text.text })
	for i, path := range paths[:min(len(paths), listedPaths)] {
		at := place{v.group(), "path", i}
		take := func() {
			text.set(path)
			v.focusOn(s.place)
		}
		listed := &stop{place: at, enter: take, write: func() { v.focusOn(s.place) }, keys: func() []string {
			return []string{v.Say("terminal.key.pick"), v.Say("terminal.key.move")}
		}}
		p.addStop(listed, paint.Hang("  "+v.pointer(at), paint.Faint.Of(path).Wrap(p.width-4))...)
	}
	if more := len(paths) - listedPaths; more > 0 {
		p.say("    " + paint.Faint.Of(v.Say("list.more", "n", strconv.Itoa(more))))
	}
}

// unquotePath is for a terminal that types a dropped path key by key, where its end cannot be told sooner.
func (v question) unquotePath() {
	typed := v.entry(v.group()).Text
	if path := dropped.Path(typed); path != typed && typed != session.Start(v.q).Text {
		v.edit(v.group(), func(e *session.Entry) { e.Text = path })
	}
}

// pathsFrom gives the form's own offers first. The disk is read only for the question that has the focus.
func (v question) pathsFrom(typed string) (paths []string) {
	for _, path := range v.q.PathOptions {
		if strings.HasPrefix(strings.ToLower(path), strings.ToLower(typed)) {
			paths = append(paths, path)
		}
	}
	if v.focus.group != v.group() || typed == "" && v.q.PathKind == "" {
		return paths
	}
	for _, path := range v.LocalFiles.Complete(typed, v.q.PathKind == "directory") {
		if !slices.Contains(v.q.PathOptions, path) {
			paths = append(paths, path)
		}
	}
	return paths
}

func commonStart(paths []string) (start string) {
	for i, path := range paths {
		if i == 0 {
			start = path
		}
		for !strings.HasPrefix(path, start) {
			start = start[:len(start)-1]
		}
	}
	return strings.ToValidUTF8(start, "")
}
