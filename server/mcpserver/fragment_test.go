package mcpserver_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/askform/askform/internal/surface/fallback"
	"github.com/askform/askform/server/mcpserver"
)

const cdn = "https://cdn.example.com/askform"

func (c *client) links(more string) bool {
	c.Helper()
	return strings.Contains(c.call("render_widget", more)["html"].(string), cdn)
}

func says(out object, words string) bool {
	return strings.Contains(out["next"].(string), words)
}

func TestInlineLastsWhereAClientCanBeToldApart(t *testing.T) {
	onEachConnection(t, func(t *testing.T, s setup) {
		s.assets = cdn
		c := connect(t, s)
		first := c.call("render_widget", `,"inline":false`)
		if !strings.Contains(first["html"].(string), cdn) || says(first, "`form_id`") == s.overHTTP {
			t.Error(first)
		}
		inline := c.call("render_widget", `,"inline":"true"`)
		if strings.Contains(inline["html"].(string), cdn) || says(inline, "with each later form") != s.overHTTP {
			t.Error(inline["next"])
		}
		if c.links("") != s.overHTTP || c.links(`,"inline":false`) != s.overHTTP {
			t.Error("a later form is not as `next` said")
		}
		c.expect(c.call("render_widget", `,"inline":"soon"`), `{"problems":["\"inline\" must be true or false"]}`)
	})
}

func TestOneClientsInlineIsNotAnothers(t *testing.T) {
	server, err := mcpserver.New(mcpserver.Options{Assets: cdn})
	if err != nil {
		t.Fatal(err)
	}
	join := func() *client {
		c := &client{T: t}
		ours, theirs := mcp.NewInMemoryTransports()
		_, err := server.Connect(t.Context(), theirs, nil)
		c.must(err)
		c.ClientSession, err = mcp.NewClient(&mcp.Implementation{Name: "test"}, nil).Connect(t.Context(), ours, nil)
		c.must(err)
		t.Cleanup(func() { _ = c.Close() })
		return c
	}
	if join().links(`,"inline":true`) || !join().links("") {
		t.Error("the second client's form is not linked")
	}
}

func TestAFormThatDidNotLoadIsNotAnswered(t *testing.T) {
	const form = `{"form":{"title":"T","fields":[{"id":"n","type":"number","text":"N?"},
		{"id":"why","type":"textarea","text":"Why?"}]},"answers":{"n":1}`
	pressed := `The form "T" ` + fallback.NotStarted + " Show it again inline."
	for _, reply := range []any{pressed, "Hm. " + pressed, "“Askform inline”, please", []string{"askform inline"}} {
		for _, from := range []string{"auto", "text"} {
			c := connect(t, setup{assets: cdn})
			out, _ := c.callWith("collect_response", form+`,"from":"`+from+`","reply":`+asJSON(reply)+`}`)
			c.expect(out, `{"status":"unanswered","accepted":{"n":1}}`)
			if !says(out, "`inline`: true") || !says(out, "`so_far`") || c.links("") {
				t.Errorf("%v from %s: %v", reply, from, out)
			}
		}
	}
	out, _ := connect(t, setup{assets: cdn}).callWith("collect_response", form+`,"reply":"inline"}`)
	if out["status"] != "answered" {
		t.Errorf("the bare word is an answer: %v", out)
	}
}

func TestALongFragmentIsNotHandedOver(t *testing.T) {
	plan := strings.Repeat(`A line of the plan.\n`, 1600)
	long := formOf(`{"id":"r","type":"review","text":"Q","content":"` + plan + `"}`)
	for _, assets := range []string{"", cdn} {
		c := connect(t, setup{assets: assets, inbox: newInbox(t, true)})
		out, _ := c.callWith("render_widget", long)
		c.expect(out, `{"status":"pending","html":null}`)
		if !says(out, "the limit is 32000") || strings.Contains(asJSON(out), "A line") {
			t.Error(out)
		}
		out, _ = c.callWith("wait", `{"action":"cancel","request_id":`+asJSON(out["request_id"])+`}`)
		c.expect(out, `{"status":"cancelled"}`)

		out, result := connect(t, setup{assets: assets, overHTTP: true}).callWith("render_widget", long)
		if !result.IsError || out["html"] != nil || !strings.Contains(asJSON(out["errors"]), `"too_large"`) {
			t.Error(out)
		}
	}

	// An app costs the model nothing, so it has no limit and never writes.
	c := connect(t, setup{apps: true, inbox: newInbox(t, true)})
	_, result := c.callWith("render_widget", long)
	list, err := c.ListTools(t.Context(), nil)
	c.must(err)
	at := slices.IndexFunc(list.Tools, func(tool *mcp.Tool) bool { return tool.Name == "elicitation_render_widget" })
	if result.Meta["askform/view"] == nil || !list.Tools[at].Annotations.ReadOnlyHint {
		t.Error(asJSON(list.Tools[at].Annotations), result.Content)
	}
}
