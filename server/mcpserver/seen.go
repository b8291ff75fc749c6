package mcpserver

import (
	"encoding/json"
	"sync"

	lru "github.com/hashicorp/golang-lru/v2"
	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/askform/askform/internal/toolcall"
	"github.com/askform/askform/schema"
	"github.com/askform/askform/validator"
)

const rememberedForms = 64

// seenForms lets form_id stand for a form that has been sent.
type seenForms struct {
	mu    sync.Mutex
	forms *lru.Cache[string, json.RawMessage]
	// digests has one for each id's content, or "" once the id has named two forms: a
	// reply to the one must not be judged by the other's options.
	digests map[string]string
}

func newSeenForms() *seenForms {
	forms, _ := lru.New[string, json.RawMessage](rememberedForms) // Fails only for a size below 1.
	return &seenForms{forms: forms, digests: map[string]string{}}
}

func (s *seenForms) add(form *schema.Form, argument json.RawMessage) {
	digest := schema.HashID(schema.Object{{Value: form.Source}})
	s.mu.Lock()
	defer s.mu.Unlock()
	if earlier, seen := s.digests[form.ID]; seen && earlier != digest {
		s.digests[form.ID] = ""
		s.forms.Remove(form.ID)
		return
	}
	s.digests[form.ID] = digest
	s.forms.Add(form.ID, argument)
}

// overHTTP is true where one server has many clients, who must not see each other's forms.
func overHTTP(req *mcp.CallToolRequest) bool {
	return req.Extra != nil && req.Extra.Header != nil
}

// recall fills in the argument "form" from "form_id", if that stands in its place.
func (s *server) recall(req *request) error {
	id, err := req.args.Text("form_id")
	if err != nil || id == "" || req.args["form"] != nil {
		return err
	}
	form, known := s.seen.forms.Get(id)
	if !known || overHTTP(req.CallToolRequest) {
		const message = `does not name one form that this server remembers: send "form" instead`
		return &toolcall.Fault{Argument: "form_id", Code: validator.CodeNotAnOption, Message: message}
	}
	req.args["form"] = form
	return nil
}

// remember keeps the argument "form" for [server.recall], if it is a good one.
func (s *server) remember(req *request) error {
	id, _ := req.args.Text("form_id") // recall has refused a bad one.
	form, err := s.forms.Compile(req.args)
	switch {
	case err != nil:
		return err
	case id != "" && id != form.Whole().ID:
		const message = `is not the id of "form": give only one of them`
		return &toolcall.Fault{Argument: "form_id", Code: validator.CodeConflict, Message: message}
	case !overHTTP(req.CallToolRequest):
		s.seen.add(form.Whole(), req.args["form"])
	}
	return nil
}

// rememberedID is the form's id if that can stand for it in a later call, and else "".
func (s *server) rememberedID(req *mcp.CallToolRequest, form *validator.Form) string {
	if id := form.Whole().ID; !overHTTP(req) && s.seen.forms.Contains(id) {
		return id
	}
	return ""
}
