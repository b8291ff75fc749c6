package mcpserver

import (
	"encoding/json"
	"sync"

	lru "github.com/hashicorp/golang-lru/v2"
	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/askform/askform/schema"
	"github.com/askform/askform/server/internal/call"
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

// recall remembers the argument "form", or else fills it in from "form_id".
func (s *server) recall(req *mcp.CallToolRequest, args call.Arguments) error {
	id, err := args.Text("form_id")
	if err != nil {
		return err
	}
	if args["form"] == nil && id != "" {
		var known bool
		if args["form"], known = s.seen.forms.Get(id); !known || overHTTP(req) {
			return &call.Fault{Argument: "form_id", Code: validator.CodeNotAnOption, Message: `does not name one form that this server remembers: send "form" instead`}
		}
	}
	form, err := s.forms.Compile(args)
	switch {
	case err != nil:
		return err
	case id != "" && id != form.Whole().ID:
		return &call.Fault{Argument: "form_id", Code: validator.CodeConflict, Message: `is not the id of "form": give only one of them`}
	case !overHTTP(req):
		s.seen.add(form.Whole(), args["form"])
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
