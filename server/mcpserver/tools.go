package mcpserver

import (
	"context"
	"encoding/json"
	"slices"
	"strings"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/askform/askform/internal/grammar"
	"github.com/askform/askform/internal/hosts"
	"github.com/askform/askform/internal/skill"
	"github.com/askform/askform/internal/toolcall"
	"github.com/askform/askform/schema"
)

// Every conversation pays for each word in this file. A test holds the total.

const instructions = `Ask people with a form, not prose, when a choice is theirs, is costly to undo, or needs facts that
you cannot find.
- Infer the rest: read the code and the chat first. Put a doubtful guess in "default", with "inferred_from".
- One form for all independent questions. Use "show_if" for a dependent one.
- Lead with a recommendation: a decision with "recommended" and "rationale".
- To disagree: pushback. Before anything hard to undo: confirm. For status and blockers: progress. Where reviewers
differ: deliberation. For many findings: triage. For priorities: ranking. To check your guesses: assumption_review.
For comments on a plan or diff: review.
- Show what is judged in "content". Type no file or diff: use {"file":PATH}, {"git":{}}.
- Keep labels to a few words, with tradeoffs in "description". Set "allow_other" unless the options are complete.
- For a password or key, only ever type secret.
Use elicitation_render_widget if the host has widgets. Else use elicitation_ask: it picks a surface that shows the
form whole, and may hand it back for you to ask. Pass what comes back, unchanged, to elicitation_collect_response.
Only status "answered" is an answer. Follow each result's "next".`

// questionKeys tells of each kind's keys.
func questionKeys() string {
	sentences := []string{
		"Any type, option or item: content (Markdown, {file:path} for a plan or image, " +
			"or {git:{range?,staged?,paths?}} for a diff).",
		"Any type: " + grammar.Common + ".",
	}
	for _, kind := range grammar.Describe(schema.Kinds()) {
		var keys []string
		for _, key := range kind.Keys {
			keys = append(keys, key.String())
		}
		if keys != nil {
			sentences = append(sentences, string(kind.Name)+": "+strings.Join(keys, ", ")+".")
		}
	}
	return strings.Join(sentences, " ")
}

type tool struct {
	name, title, description string
	arguments                schema.Object // their schemas, as JSON text
	unlisted                 []string      // arguments that only the app passes
	meta                     mcp.Meta
	writes                   bool // to the inbox's store
	judges                   bool // it takes a reply, and shows nothing new
	// showsFiles, if set, reports whether the tool can show a file to this client's person itself.
	showsFiles func(*mcp.CallToolRequest) bool
	run        func(context.Context, *request) (*mcp.CallToolResult, error)
}

const widgetTool, askTool = "elicitation_render_widget", "elicitation_ask"

func argument(name, jsonType, description string) schema.Member {
	return schema.Member{Key: name, Value: `{"type":"` + jsonType + `","description":"` + description + `"}`}
}

func (s *server) tools(appURI string) []tool {
	// Of the two tools that have this, [toolsFor] leaves it in one.
	form := schema.Member{Key: "form", Value: `{"type":"object","properties":{
		"title":{"type":"string"},"description":{"type":"string"},"layout":{"type":"string","enum":["stack","steps"]},
		"agent":{"type":"string","description":"Who asks"},"lang":{"type":"string","description":"BCP 47, if not English"},
		"fields":{"type":"array","items":{"type":"object","description":` + schema.FormatJSON(questionKeys()) + `,
			"properties":{"id":{"type":"string"},"type":{"type":"string","enum":` + string(toolcall.JSON(schema.Kinds())) + `},
				"text":{"type":"string"}},
			"additionalProperties":true}}},"additionalProperties":true}`}
	formID := argument("form_id", "string", "For a form already sent")
	template := schema.Member{Key: "template", Value: `{"type":"string"}`}
	slots := schema.Member{Key: "slots", Value: `{"type":"object"}`}
	message := argument("message", "string", "Shown above the questions")
	earlier := argument("answers", "object", "An earlier result's so_far, to ask only the rest")
	inline := argument("inline", "boolean", "Only if a form did not load")

	tools := []tool{{
		name: widgetTool, title: "Show a form", run: s.renderWidget, showsFiles: showsApps, writes: s.Inbox != nil,
		description: "Show a form as a widget: the host displays it, or you get `html` for show_widget. " +
			"The " + skill.Name + " skill, if you have it, is quicker.",
		arguments: schema.Object{form, formID, template, slots, message, earlier, inline},
		unlisted:  []string{"app"},
		meta: mcp.Meta{
			"ui": map[string]any{"resourceUri": appURI}, "ui/resourceUri": appURI,
			hosts.AppOfTool: appURI, hosts.CallableByApp: true,
		},
	}, {
		name: "elicitation_render_form", title: "Write a form as questions", run: s.renderForm,
		description: "Get a form as AskUserQuestion `batches`, and as `text` for the chat.",
		arguments:   schema.Object{argument("form", "object", "As for "+askTool), formID, template, slots, earlier},
		unlisted:    []string{"message"},
	}, {
		name: "elicitation_collect_response", title: "Check an answer", run: s.collect, judges: true,
		description: "Judge what came back for a form: `answers`, or `reply` with `from`, or both merged. " +
			"Gives `responses`, or the problems and a `reask`.",
		arguments: schema.Object{
			argument("form", "object", "The form, exactly as it was asked"),
			formID, template, slots,
			argument("answers", "object", "By question id; or an earlier result's so_far"),
			{Key: "reply", Value: `{"anyOf":[{"type":"string"},{"type":"object"},{"type":"array","items":{}}],
				"description":"The person's message, unchanged; or AskUserQuestion's result; or a list of them"}`},
			{Key: "from", Value: `{"type":"string","enum":["auto","json","text","askuser","elicit"]}`},
		},
		meta: mcp.Meta{hosts.CallableByApp: true, hosts.AlwaysLoad: true}, // A form that is handed back ends here.
	}, {
		name: askTool, title: "Ask and wait", run: s.ask, writes: s.Inbox != nil,
		description: "Ask a form where the person can read all of it, and wait for the checked answer. " +
			"native is the client's dialog; browser is a full widget, which sub-agents can use too.",
		arguments: schema.Object{
			form, formID, template, slots, message, earlier,
			{Key: "surface", Value: `{"type":"string","enum":["auto","native","browser"]}`},
		},
		meta:       mcp.Meta{hosts.AlwaysLoad: true},
		showsFiles: func(*mcp.CallToolRequest) bool { return true },
	}, {
		name: "elicitation_templates", title: "List templates", run: s.listTemplates,
		description: "List stored forms, to use as `template` with `slots`.",
	}}
	if s.Inbox == nil {
		return tools
	}
	return append(tools, tool{
		name: "elicitation_wait", title: "Go on waiting", run: s.wait, writes: true,
		description: "Wait for a pending form, or cancel it.",
		arguments: schema.Object{
			{Key: "request_id", Value: `{"type":"string"}`},
			{Key: "action", Value: `{"type":"string","enum":["wait","cancel"]}`},
		},
	}, tool{
		name: uploadTool, run: s.upload, writes: true,
		description: "For the app alone.",
		unlisted:    []string{"question", "name", "upload", "offset", "data"},
		meta:        mcp.Meta{"ui": map[string]any{"visibility": []string{"app"}}},
	})
}

func (t tool) argumentNames() []string {
	var names []string
	for _, m := range t.arguments {
		names = append(names, m.Key)
	}
	return slices.Concat(names, t.unlisted)
}

// definition keeps the schema loose, so that no client refuses what the validator
// would forgive or explain.
func (t tool) definition() *mcp.Tool {
	properties := schema.Object{}
	for _, m := range t.arguments {
		value, err := schema.ParseJSON(m.Value.(string))
		if err != nil {
			panic(err) // The texts are this file's own.
		}
		properties.Set(m.Key, value)
	}
	input := schema.Object{{Key: "type", Value: "object"}, {Key: "properties", Value: properties}}
	if t.arguments != nil && !t.arguments.Has("form_id") {
		input.Set("required", []any{t.arguments[0].Key})
	}
	return &mcp.Tool{
		Name: t.name, Title: t.title, Description: t.description, Meta: t.meta,
		InputSchema: json.RawMessage(schema.FormatJSON(input)),
		Annotations: annotations(t.writes),
	}
}

// withFormOf returns a copy of a tool's definition that leaves the describing of a form to another tool.
func withFormOf(other string, t *mcp.Tool) *mcp.Tool {
	value, _ := schema.ParseJSON(string(t.InputSchema.(json.RawMessage))) // It is that of [tool.definition].
	input := value.(schema.Object)
	properties := input.Get("properties").(schema.Object)
	properties.Set("form", schema.Object{{Key: "type", Value: "object"}, {Key: "description", Value: "As for " + other}})
	input.Set("properties", properties)
	brief := *t
	brief.InputSchema = json.RawMessage(schema.FormatJSON(input))
	return &brief
}

func annotations(writes bool) *mcp.ToolAnnotations {
	hints := &mcp.ToolAnnotations{ReadOnlyHint: !writes, OpenWorldHint: new(false)}
	if writes {
		hints.DestructiveHint = new(false) // A withdrawn question keeps what was typed.
	}
	return hints
}
