package face

import (
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/askform/askform/internal/session"
	"github.com/askform/askform/internal/terminal/dropped"
	"github.com/askform/askform/internal/terminal/paint"
	"github.com/askform/askform/schema"
)

func init() {
	shapes[schema.ShapeFiles] = shape{draw: question.files}
}

// files lists those that have been added, and while there is room has a field for the path of another.
func (v question) files(p *page) {
	held := v.entry(v.group())
	isFull := len(held.Files) >= v.q.MaxItems && held.Text == ""
	for i, file := range held.Files {
		at := place{v.group(), "file", i}
		s := &stop{place: at, keys: func() []string { return []string{v.enterKey(), v.Say("terminal.key.take_out")} }}
		s.key = func(key tea.KeyPressMsg) bool {
			removes := key.Code == tea.KeyDelete || key.Code == tea.KeyBackspace
			if removes {
				v.edit(v.group(), func(e *session.Entry) { e.Files = slices.Delete(slices.Clone(e.Files), i, i+1) })
			}
			return removes
		}
		name := paint.Plain(session.FileLine(v.Language, file)).Wrap(p.width - 4)
		p.addStop(s, paint.Hang(v.pointer(at)+paint.Good.Of("✓ "), name)...)
	}
	if isFull {
		return
	}
	p.say(paint.Faint.Of(v.Say("terminal.file.how")))
	s := &stop{place: v.fieldPlace(), landing: true}
	if strings.TrimSpace(held.Text) != "" {
		s.enter = v.addFile
		s.keys = func() []string { return []string{v.Say("terminal.key.add")} }
	}
	v.addPathField(p, s, field{text: held.Text, set: func(text string) {
		delete(v.refusals, v.index)
		v.edit(v.group(), func(e *session.Entry) { e.Text, e.Unfinished = text, strings.TrimSpace(text) != "" })
	}})
}

// addFile takes the path that is typed, or each of those that were dropped. If one will not do, all stay in the field.
func (v question) addFile() {
	files, err := v.describeFiles(v.entry(v.group()).Text)
	if err != nil {
		v.refusals[v.index] = err.Error()
		return
	}
	for _, file := range files {
		v.edit(v.group(), func(e *session.Entry) {
			isSame := func(other schema.Object) bool { return other.Get("path") == file.Get("path") }
			others := slices.DeleteFunc(slices.Clone(e.Files), isSame)
			*e = session.Entry{Files: append(others, file)}
		})
	}
}

// describeFiles gives the entry of each file that a text names. A file with that very name comes first.
func (v question) describeFiles(typed string) ([]schema.Object, error) {
	file, err := v.LocalFiles.AddFile(v.q, typed)
	paths := dropped.Paths(typed)
	if err == nil || paths == nil {
		return []schema.Object{file}, err
	}
	files := make([]schema.Object, len(paths))
	for i, path := range paths {
		files[i], err = v.LocalFiles.AddFile(v.q, path)
		if err != nil {
			return nil, err
		}
	}
	return files, nil
}

// takeTypedPath finishes with a path that is typed: a file's is added, and any other loses its quotes.
func (f *Face) takeTypedPath(index int) {
	switch v := (question{f, f.questions[index], index}); {
	case v.q.TakesFiles() && v.entry(v.group()).Unfinished:
		v.addFile()
	case v.q.PathKind != "":
		v.unquotePath()
	default:
		return
	}
	f.layout()
}
