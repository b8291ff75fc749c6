package mcpserver_test

import (
	"strings"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/askform/askform/internal/built"
)

func TestSizes(t *testing.T) {
	c := connect(t, setup{inbox: newInbox(t, false)})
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
		{"tools/list", len(asJSON(tools)), 7200},
		{"instructions", len(c.InitializeResult().Instructions), 1200},
		// No model reads or types the app. It cannot count on a network, so it carries the aids to reading a review.
		{resources.Resources[0].URI, len(app.Contents[0].Text), 150_000},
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

func TestABadArgumentIsAnErrorAndABadAnswerIsNot(t *testing.T) {
	c := connect(t, setup{})
	for _, want := range []struct {
		tool, more string
		isError    bool
	}{
		{"ask", `"surface":"popup"`, true},
		{"ask", `"message":7`, true},
		{"ask", `"colour":"red"`, true},
		{"collect_response", `"reply":"y","from":"email"`, true},
		{"collect_response", `"reply":"1: two"`, false},
		{"collect_response", `"answers":{"when":"Never"}`, false},
	} {
		if out, result := c.callWith(want.tool, `{"form":`+release+`,`+want.more+`}`); result.IsError != want.isError || out["status"] != "invalid" {
			t.Errorf("%+v: got %v", want, out)
		}
	}
}

func TestTheListTellsTheTruth(t *testing.T) {
	c := connect(t, setup{inbox: newInbox(t, false)})
	list, err := c.ListTools(t.Context(), nil)
	c.must(err)
	for _, tool := range list.Tools {
		asks := tool.Name == "elicitation_ask"
		writes := asks || tool.Name == "elicitation_wait" || tool.Name == "elicitation_render_widget"
		alwaysLoaded := asks || tool.Name == "elicitation_collect_response"
		if tool.Annotations.ReadOnlyHint == writes || (tool.Meta["anthropic/alwaysLoad"] == true) != alwaysLoaded {
			t.Error(asJSON(tool))
		}
		if input := asJSON(tool.InputSchema); asks && (!strings.Contains(input, `"layout":{"enum":["stack","steps"]`) || !strings.Contains(input, `"agent":`)) {
			t.Error(input)
		}
	}
}

func TestAFormIsDescribedOnceInTheToolThatAModelStartsWith(t *testing.T) {
	for apps, want := range map[bool]string{false: "elicitation_ask", true: "elicitation_render_widget"} {
		c := connect(t, setup{apps: apps})
		list, err := c.ListTools(t.Context(), nil)
		c.must(err)
		for _, tool := range list.Tools {
			if strings.Contains(asJSON(tool.InputSchema), "assumption_review") != (tool.Name == want) {
				t.Errorf("with apps %v: %s", apps, asJSON(tool))
			}
		}
	}
}

func TestFormIDStandsForAFormAlreadySent(t *testing.T) {
	const byID = `{"form_id":"r1","reply":"1: v2\n2: 1"}`
	refused := func(c *client, arguments, code string) {
		t.Helper()
		if out, result := c.callWith("collect_response", arguments); !result.IsError || !strings.Contains(asJSON(out["errors"]), `"code":"`+code+`","field":"form_id"`) {
			t.Error(out)
		}
	}
	c := connect(t, setup{})
	refused(c, byID, "not_an_option")
	c.call("render_form", "")
	c.callWith("render_form", `{"form":`+asJSON(release)+`}`) // The same form, written another way.
	out, _ := c.callWith("collect_response", byID)
	c.expect(out, `{"responses":{"tag":"v2","when":"Monday"}}`)
	refused(c, `{"form_id":"r2","reply":"y","form":`+release+`}`, "conflict")

	// Under the same id, 1 is now another option.
	c.callWith("render_form", `{"form":`+strings.Replace(release, `"recommended":"Monday"`, `"recommended":"Now"`, 1)+`}`)
	refused(c, byID, "not_an_option")

	shared := connect(t, setup{overHTTP: true})
	shared.call("render_form", "")
	refused(shared, byID, "not_an_option")
}

func TestAnAppOfAnotherTypeIsNoApp(t *testing.T) {
	onEachConnection(t, func(t *testing.T, s setup) {
		s.adjust = func(o *mcp.ClientOptions) {
			o.Capabilities.AddExtension("io.modelcontextprotocol/ui", object{"mimeTypes": []string{"text/uri-list"}})
		}
		if out := connect(t, s).call("render_widget", ""); out["html"] == nil {
			t.Error(out)
		}
	})
}

func TestTheModuleMayBeCached(t *testing.T) {
	c := connect(t, setup{version: "2026-07-28"})
	module, err := c.ReadResource(t.Context(), &mcp.ReadResourceParams{URI: "askform://module/" + built.Build()})
	if c.must(err); module.TTLMs < 24*3600*1000 || module.CacheScope != "public" {
		t.Error(module.Cacheable)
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
