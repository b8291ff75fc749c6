package mcpserver_test

import (
	"strings"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"
)

func TestSizes(t *testing.T) {
	c := connect(t, setup{})
	tools, err := c.ListTools(t.Context(), nil)
	c.must(err)
	resources, err := c.ListResources(t.Context(), nil)
	c.must(err)
	app, err := c.ReadResource(t.Context(), &mcp.ReadResourceParams{URI: resources.Resources[0].URI})
	c.must(err)
	for _, size := range []struct {
		name        string
		got, budget int
	}{
		{"tools/list", len(asJSON(tools)), 9000},
		{"instructions", len(c.InitializeResult().Instructions), 1200},
		{resources.Resources[0].URI, len(app.Contents[0].Text), 100_000},
	} {
		if t.Logf("%s: %d bytes of %d", size.name, size.got, size.budget); size.got == 0 || size.got >= size.budget {
			t.Fail()
		}
	}
}

func TestRenderAndCollect(t *testing.T) {
	onEachConnection(t, func(t *testing.T, s setup) {
		c := connect(t, s)
		widget := c.call("render_widget", `,"message":"Before <I> tag"`)
		c.expect(widget, `{"success":true,"title":"Release","field_ids":["tag","when","count"]}`)
		if html := widget["html"].(string); !strings.Contains(html, "Before &lt;I> tag") || !strings.Contains(html, `"form_id":"r1"`) {
			t.Error(html)
		}

		form := c.call("render_form", "")
		if batches := asJSON(form["batches"]); !strings.Contains(batches, "Monday (Recommended)") ||
			!strings.Contains(form["text"].(string), "When?") || strings.Contains(form["ask_in_chat"].(string), "When?") {
			t.Error(form)
		}

		first := c.call("collect_response", `,"from":"askuser","reply":[{"answers":{"When?":"Now"}},"1: two"]`)
		c.expect(first, `{"status":"invalid","accepted":{"when":"Now"}}`)
		if reask := asJSON(first["reask"]); !strings.Contains(reask, "Which tag?") || strings.Contains(reask, "When?") {
			t.Error(reask)
		}
		c.expect(c.call("render_widget", `,"answers":{"when":"Now"}`), `{"field_ids":["tag","count"]}`)
		c.expect(c.call("collect_response", `,"answers":{"when":"Now"},"reply":"1: v2","from":"text"`), `{"responses":{"tag":"v2","when":"Now"}}`)
		c.expect(c.call("collect_response", `,"answers":"{\"tag\":\"v2\",\"when\":\"now\"}"`), `{"status":"answered"}`)
		c.expect(c.call("collect_response", `,"reply":"decline"`), `{"success":false,"status":"declined"}`)
		c.expect(c.call("collect_response", `,"reply":""`), `{"success":false,"status":"unanswered"}`)
		c.expect(c.call("collect_response", ``), `{"success":false,"problems":["\"answers\" or \"reply\" is required"]}`)
	})
}

func TestSoFarCarriesTheNoteAndEveryDigit(t *testing.T) {
	c := connect(t, setup{})
	first := c.call("collect_response", `,"reply":"1: two\n2: Now\n3: 12345678901234567891\nnote: after the backup"`)
	out, result := c.callWith("collect_response", `{"form":`+release+`,"reply":"1: v2","answers":`+asJSON(first["so_far"])+`}`)
	if c.expect(out, `{"status":"answered","note":"after the backup"}`); !strings.Contains(asJSON(result.Content), "12345678901234567891") {
		t.Error(out)
	}
	c.expect(c.call("ask", `,"answers":{"tag":"v2","when":"Now","count":1}`), `{"success":false}`)
}

func TestEveryToolNamesTheProblemsOfABadForm(t *testing.T) {
	c := connect(t, setup{})
	for _, tool := range []string{"render_widget", "render_form", "collect_response", "ask"} {
		out, result := c.callWith(tool, `{"form":{"title":"T","fields":[{"id":"a","type":"desicion","text":"Q"},{"id":"b","type":"date"}]}}`)
		if !result.IsError || len(out["problems"].([]any)) != 2 {
			t.Errorf("%s: %v", tool, out)
		}
		out, _ = c.callWith(tool, `{}`)
		c.expect(out, `{"problems":["\"form\" is required"]}`)
	}
}

func TestAnAppsClientGetsNoHTMLForTheModel(t *testing.T) {
	onEachConnection(t, func(t *testing.T, s setup) {
		s.apps = true
		out, result := connect(t, s).callWith("render_widget", `{"form":`+release+`}`)
		if view, _ := result.Meta["askform/view"].(object); out["html"] != nil || !strings.HasPrefix(asJSON(view["html"]), `"\u003cask-form`) {
			t.Errorf("got %v, with %v", out, result.Meta)
		}
	})
}

func TestAssets(t *testing.T) {
	c := connect(t, setup{assets: "https://cdn.example.com/askform"})
	if html := c.call("render_widget", "")["html"].(string); !strings.Contains(html, `src="https://cdn.example.com/askform/askform.js"`) {
		t.Error(html)
	}
	resources, err := c.ListResources(t.Context(), nil)
	c.must(err)
	if meta := asJSON(resources.Resources[0].Meta); strings.Count(meta, `["https://cdn.example.com"]`) != 2 {
		t.Error(meta)
	}
}
