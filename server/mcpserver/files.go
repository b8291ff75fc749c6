package mcpserver

import (
	"bytes"
	"context"
	"crypto/rand"
	"encoding/json"
	"slices"
	"strings"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/askform/askform/internal/files"
	"github.com/askform/askform/schema"
	"github.com/askform/askform/validator"
)

// readFiles puts into the argument "form" the files that it names. It returns a result only to ask
// the client for its roots.
func (s *server) readFiles(ctx context.Context, t tool, req *request) (*mcp.CallToolResult, error) {
	form, err := s.forms.Compile(req.args)
	namesFile := files.Wanted(err)
	if !s.isLocal(req.CallToolRequest) || !namesFile && (err != nil || !asksForPath(form)) {
		return nil, nil
	}
	var askForRoots *mcp.CallToolResult
	req.roots, askForRoots = rootsOf(ctx, req.CallToolRequest)
	if askForRoots != nil || !namesFile {
		return askForRoots, nil
	}
	use := files.Check
	switch {
	case t.judges, req.args["answers"] != nil, req.args["app"] != nil, req.Params.RequestState != "":
		use = files.Judge
	case t.showsFiles != nil && t.showsFiles(req.CallToolRequest):
		use = files.Show
	}
	shown := files.Shown{Definition: req.args.Document("form"), Scope: "mcp " + strings.Join(req.roots, "\n")}
	req.args["form"], err = withFiles(files.Reader{Within: projectFolders(req.roots)}, shown, use)
	return nil, err
}

func asksForPath(form *validator.Form) bool {
	return slices.ContainsFunc(form.Whole().Questions, func(q *schema.Question) bool {
		return q.TakesFiles() || q.PathKind != ""
	})
}

// withFiles returns a form's JSON with its files in it, under an id that [hasFiles] knows. The id
// is random, because with a digest the model could test its guesses at the text. It lasts for as
// long as the files stay as they were shown.
func withFiles(reader files.Reader, shown files.Shown, use files.Use) ([]byte, error) {
	kept, err := shown.Recall()
	if err != nil || kept != nil && use == files.Judge {
		return kept, err
	}
	filled, err := reader.Fill(shown.Definition)
	if err != nil {
		return nil, err
	}
	filled = withID(filled, idIn(kept))
	if !bytes.Equal(filled, kept) {
		filled = withID(filled, newFileFormID(idIn(shown.Definition)))
	}
	if use == files.Show {
		err = shown.Keep(filled)
	}
	return filled, err
}

// fileMark is in the id of every form that the server has read files into. The id goes wherever the
// form does, so the fact cannot be lost on the way.
const fileMark = "with-files."

func newFileFormID(named string) string {
	const longestKept, randomLetters = 42, 10 // of the 64 characters that an id may have
	id := fileMark + strings.ToLower(rand.Text()[:randomLetters])
	if named == "" {
		return id
	}
	return named[:min(len(named), longestKept)] + "." + id
}

func hasFiles(form *validator.Form) bool {
	return strings.Contains(form.Whole().ID, fileMark)
}

func idIn(definition []byte) string {
	var named struct {
		ID string `json:"form_id"`
	}
	_ = json.Unmarshal(definition, &named) // What is not plain JSON names none.
	return strings.TrimSpace(named.ID)
}

func withID(filled []byte, id string) []byte {
	var source schema.Object
	_ = source.UnmarshalJSON(filled) // The validator wrote it.
	source.Set("form_id", id)
	return []byte(schema.FormatJSON(source))
}
