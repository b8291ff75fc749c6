package mcpserver

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"slices"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/askform/askform/internal/inbox/uploads"
	"github.com/askform/askform/internal/toolcall"
	"github.com/askform/askform/schema"
	"github.com/askform/askform/validator"
)

const uploadTool = "elicitation_upload"

// takesUploads reports whether the App's files can land where the model can reach them.
func (s *server) takesUploads(req *mcp.CallToolRequest) bool {
	return s.Inbox != nil && !overHTTP(req) && showsApps(req)
}

// fileQuestions gives the App, by id, each question that it can upload for. Each has the form's lang,
// so that a refusal is in the person's language.
func (s *server) fileQuestions(req *mcp.CallToolRequest, form *validator.Form) map[string]schema.Object {
	questions := map[string]schema.Object{}
	needsItsForm := func(m schema.Member) bool { return m.Key == "show_if" || m.Key == "content" }
	for _, q := range form.Definition().Questions {
		if q.TakesFiles() && s.takesUploads(req) {
			alone := slices.DeleteFunc(slices.Clone(q.Source), needsItsForm)
			questions[q.ID] = append(alone, schema.Member{Key: "lang", Value: q.Lang})
		}
	}
	return questions
}

// piece is part of a file. The last one has no data, and gives the file's entry.
type piece struct {
	Question     schema.Object
	Name, Upload string
	Offset       int64
	Data         []byte
}

func (s *server) upload(_ context.Context, req *request) (*mcp.CallToolResult, error) {
	var p piece
	err := json.Unmarshal(req.Params.Arguments, &p)
	if err != nil || !s.takesUploads(req.CallToolRequest) {
		return nil, &toolcall.Fault{Code: validator.CodeNotAllowed, Message: "only the form's own app uploads files"}
	}
	lang, _ := p.Question.Get("lang").(string)
	question := slices.DeleteFunc(p.Question, func(m schema.Member) bool { return m.Key == "lang" })
	alone := map[string]any{"title": uploadTool, "lang": cmp.Or(lang, "en"), "fields": []any{question}}
	form, err := s.forms.Compile(toolcall.Arguments{"form": toolcall.JSON(alone)})
	if err != nil {
		return nil, err
	}
	home, err := s.inbox().Home()
	if err != nil {
		return nil, err
	}
	q, folder := form.Whole().Questions[0], uploads.Loose(home)
	if !q.TakesFiles() {
		return nil, &toolcall.Fault{Argument: "question", Code: validator.CodeWrongType, Message: "does not ask for a file"}
	}
	_, err = folder.Append(q, p.Name, p.Upload, p.Offset, bytes.NewReader(p.Data))
	if err != nil || len(p.Data) > 0 {
		return respond(struct{}{}), err
	}
	_ = uploads.Prune(home, time.Now()) // The next upload tries again.
	file, err := folder.Complete(q, p.Name, p.Upload)
	return respond(map[string]any{"file": file}), err
}

// A picture goes to the model too if it is small, and while the result stays so.
const largestPicture, allPictures = 1 << 20, 3 << 20

// withPictures adds to a result the pictures among its answers. request is the inbox's id for it, or "".
func (s *server) withPictures(
	req *mcp.CallToolRequest, result *mcp.CallToolResult, responses schema.Object, request string,
) *mcp.CallToolResult {
	if s.Inbox == nil || overHTTP(req) {
		return result
	}
	home, err := s.inbox().Home()
	if err != nil { // Then nothing has been given.
		return result
	}
	room := allPictures
	for _, m := range responses {
		for _, entry := range uploads.Entries(&schema.Question{Shape: schema.ShapeFiles}, m.Value) {
			data, mediaType := uploads.Loose(home).Picture(entry, min(room, largestPicture))
			if data == nil && request != "" {
				data, mediaType = uploads.For(home, request).Picture(entry, min(room, largestPicture))
			}
			if data != nil {
				result.Content = append(result.Content, &mcp.ImageContent{Data: data, MIMEType: mediaType})
				room -= len(data)
			}
		}
	}
	if room < allPictures && hostOf(req).DropsPictures {
		result.StructuredContent = nil // The first text has the same JSON.
	}
	return result
}
