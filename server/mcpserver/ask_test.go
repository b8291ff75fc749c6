package mcpserver_test

import (
	"context"
	"encoding/base64"
	"encoding/json"
	"errors"
	"strings"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"
)

const (
	good   = `{"action":"accept","content":{"q01_tag":"v2","q02_when":"Now"}}`
	badTag = `{"action":"accept","content":{"q01_tag":"two","q02_when":"Now"}}`
	mended = `{"action":"accept","content":{"q01_tag":"v2"}}`
)

// onEachThatElicits leaves out older versions over HTTP, whose dialogs need a session.
func onEachThatElicits(t *testing.T, test func(*testing.T, setup)) {
	for _, version := range versions {
		t.Run(version, func(t *testing.T) { test(t, setup{version: version}) })
	}
	t.Run("over HTTP", func(t *testing.T) { test(t, setup{version: "2026-07-28", overHTTP: true}) })
}

func TestAsk(t *testing.T) {
	const answered = `{"success":true,"action":"accept","responses":{"tag":"v2","when":"Now"}}`
	onEachThatElicits(t, func(t *testing.T, s setup) {
		for _, want := range []struct {
			results       []string
			dialogs       int
			members, next string
		}{
			{[]string{good}, 1, answered, "Go on"},
			{[]string{badTag, mended}, 2, answered, "Go on"},
			{[]string{`{"action":"accept","content":{"q01_tag":"v2","q02_when":"Never"}}`, `{"action":"accept","content":{"q02_when":"now"}}`}, 2, answered, "Go on"},
			{[]string{badTag}, 3, `{"success":false,"status":"invalid","action":"accept","accepted":{"when":"Now"}}`, "`reask`"},
			{[]string{`{"action":"decline"}`}, 1, `{"success":false,"status":"declined","action":"decline","responses":{}}`, "elicitation_render_form"},
			{[]string{`{"action":"cancel"}`}, 1, `{"success":false,"status":"cancelled","action":"cancel","responses":{}}`, "elicitation_render_form"},
			{[]string{`{"action":"accept"}`}, 1, `{"success":false,"status":"unanswered","responses":null}`, "elicitation_render_form"},
			{[]string{`{"action":"accept","content":{}}`}, 1, `{"success":false,"status":"unanswered"}`, "elicitation_render_form"},
			{[]string{`{"action":"approve","content":{"q01_tag":"v2","q02_when":"Now"}}`}, 1, `{"success":false,"action":"error"}`, "no answer"},
			{[]string{`{"action":"accept","content":{"q01_tag":"v2","q02_when":"Now","q03_count":"many"}}`, `{"action":"accept","content":{"q03_count":""}}`}, 2, answered, "Go on"},
			{[]string{badTag, `{"action":"cancel"}`}, 2, `{"status":"cancelled","accepted":{"when":"Now"}}`, "Pass `so_far`"},
		} {
			s.person = replying(want.results...)
			c := connect(t, s)
			out := c.call("ask", "")
			if c.expect(out, want.members); len(c.shown) != want.dialogs || !strings.Contains(out["next"].(string), want.next) {
				t.Errorf("%v: %d dialogs, and %v", want.results, len(c.shown), out["next"])
			}
		}
	})
}

func TestAskAgainShowsOnlyTheBadField(t *testing.T) {
	onEachThatElicits(t, func(t *testing.T, s setup) {
		s.person = replying(badTag, mended)
		c := connect(t, s)
		c.call("ask", `,"message":"Before I tag"`)
		first, second := asJSON(c.shown[0]), asJSON(c.shown[1])
		if c.shown[0].Message != "Before I tag" || strings.Contains(first, "oneOf") == (s.version == "2025-06-18") {
			t.Error(first)
		}
		if !strings.Contains(second, "You wrote “two”") || strings.Contains(second, "q02") || strings.Contains(second, "q03") {
			t.Error(second)
		}
	})
}

func TestADefaultIsNotPassedOffAsAnAnswer(t *testing.T) {
	onEachThatElicits(t, func(t *testing.T, s setup) {
		s.person = replying(good)
		c := connect(t, s)
		out, _ := c.callWith("ask", `{"form":`+strings.Replace(release, `"required":false`, `"required":false,"default":3`, 1)+`}`)
		c.expect(out, `{"defaulted":["count"]}`)
	})
}

func TestANumberThatADoubleChangesIsAskedAsText(t *testing.T) {
	onEachThatElicits(t, func(t *testing.T, s setup) {
		s.person = replying(`{"action":"accept","content":{"q01_tag":"v2","q02_when":"Now","q03_count":9007199254740993}}`,
			`{"action":"accept","content":{"q03_count":"9007199254740993"}}`)
		c := connect(t, s)
		_, result := c.callWith("ask", `{"form":`+release+`}`)
		if text := result.Content[0].(*mcp.TextContent).Text; !strings.Contains(text, `"count":9007199254740993`) || strings.Contains(asJSON(c.shown[1]), `"type":"number"`) {
			t.Error(text, asJSON(c.shown))
		}
	})
}

func TestCodexGetsNoNumberField(t *testing.T) {
	c := connect(t, setup{version: "2025-06-18", name: "codex-desktop", person: replying(good)})
	if c.call("ask", ""); strings.Contains(asJSON(c.shown), `"number"`) {
		t.Error(asJSON(c.shown))
	}
}

func TestAClientThatCannotElicitIsToldWhatElseToUse(t *testing.T) {
	onEachConnection(t, func(t *testing.T, s setup) {
		if s.overHTTP && s.version != "2026-07-28" {
			s.person = replying(good)
		}
		c := connect(t, s)
		out := c.call("ask", "")
		if c.expect(out, `{"success":false,"status":"unanswered","action":"unsupported"}`); !strings.Contains(out["next"].(string), "elicitation_render_form") {
			t.Error(out)
		}
	})
}

func TestAFailedDialogKeepsEarlierAnswers(t *testing.T) {
	c := connect(t, setup{version: "2025-11-25", person: replying(badTag, "not JSON")})
	c.expect(c.call("ask", ""), `{"success":false,"action":"error","accepted":{"when":"Now"}}`)
}

func TestACallCancelledWhileWaiting(t *testing.T) {
	onEachThatElicits(t, func(t *testing.T, s setup) {
		ctx, cancel := context.WithCancel(t.Context())
		withdrawn := make(chan bool)
		s.person = func(dialog context.Context, _ int) (*mcp.ElicitResult, error) {
			cancel()
			<-dialog.Done()
			close(withdrawn)
			return nil, dialog.Err()
		}
		c := connect(t, s)
		_, err := c.CallTool(ctx, &mcp.CallToolParams{Name: "elicitation_ask", Arguments: json.RawMessage(`{"form":` + release + `}`)})
		if <-withdrawn; !errors.Is(err, context.Canceled) {
			t.Error(err)
		}
		c.expect(c.call("render_form", ""), `{"success":true}`)
	})
}

func TestAResultThatNobodyAskedForIsNoAnswer(t *testing.T) {
	c := connect(t, setup{version: "2026-07-28", person: replying(good), adjust: func(o *mcp.ClientOptions) {
		o.MultiRoundTrip = &mcp.MultiRoundTripOptions{Disabled: true}
	}})
	accepted, _ := replying(good)(t.Context(), 0)
	ask := func(form, state string) *mcp.CallToolResult {
		params := &mcp.CallToolParams{Name: "elicitation_ask", Arguments: json.RawMessage(`{"form":` + form + `}`), RequestState: state}
		if accepted != nil {
			params.InputResponses = mcp.InputResponseMap{"form": accepted}
		}
		result, err := c.CallTool(t.Context(), params)
		c.must(err)
		return result
	}
	first := ask(release, "")
	if !first.NeedsInput() {
		t.Fatal(asJSON(first))
	}
	c.expect(ask(release, "junk").StructuredContent.(object), `{"action":"error"}`)
	c.expect(ask(strings.Replace(release, "r1", "r2", 1), first.RequestState).StructuredContent.(object), `{"action":"error"}`)
	c.expect(ask(release, first.RequestState).StructuredContent.(object), `{"status":"answered"}`)

	// A state that the client has written is judged like any result of its own.
	forged := `{"FormID":"r1","Results":[{"action":"accept","content":{"q02_when":"Never"}}]}`
	accepted, _ = replying(mended)(t.Context(), 0)
	if again := ask(release, base64.RawURLEncoding.EncodeToString([]byte(forged))); !again.NeedsInput() {
		t.Error(asJSON(again))
	}
	accepted = nil
	if again := ask(release, first.RequestState); !again.NeedsInput() || asJSON(again.InputRequests) != asJSON(first.InputRequests) {
		t.Errorf("a retry with no result gave %s", asJSON(again))
	}
}
