package surface_test

import (
	"encoding/json"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/askform/askform/internal/grammar"
	"github.com/askform/askform/schema"
	"github.com/askform/askform/surface"
	"github.com/askform/askform/validator"
)

// node has the only keywords that the tool may use. Gemini refuses others, such as $ref and additionalProperties.
type node struct {
	Type, Description string
	Enum, Required    []string
	Properties        map[string]node
	Items             *node
	AnyOf             []node
}

func inputSchema(t *testing.T) (root node) {
	t.Helper()
	decoder := json.NewDecoder(strings.NewReader(string(surface.Tool().InputSchema)))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&root); err != nil {
		t.Fatal(err)
	}
	return root
}

func (n node) walk(path string, visit func(path string, n node)) {
	visit(path, n)
	for key, inner := range n.Properties {
		inner.walk(path+"/"+key, visit)
	}
	for _, branch := range n.AnyOf {
		branch.walk(path, visit)
	}
	if n.Items != nil {
		n.Items.walk(path, visit)
	}
}

// The limits are those of Anthropic's, OpenAI's and Gemini's references and error messages. No provider is called.
func TestTheToolIsWithinTheProvidersLimits(t *testing.T) {
	tool, root := surface.Tool(), inputSchema(t)
	name := regexp.MustCompile(`^[A-Za-z_]\w{0,63}$`)
	if !name.MatchString(tool.Name) || len(tool.Description) > 1024 || root.Type != "object" || root.Enum != nil {
		t.Errorf("%+v", tool)
	}
	root.walk("", func(path string, n node) {
		for limit, isBroken := range map[string]bool{
			"a value has either a type or anyOf": (n.Type == "") == (n.AnyOf == nil),
			"anyOf stands alone":                 n.AnyOf != nil && n.Description != "",
			"a list, and only a list, has items": (n.Type == "array") != (n.Items != nil),
			"only an object has properties":      n.Type != "object" && n.Properties != nil,
			"only a string has an enum":          n.Type != "string" && n.Enum != nil,
			"objects nest at most five deep":     strings.Count(path, "/") > 5,
			"a key is a plain name":              path != "" && !name.MatchString(path[strings.LastIndex(path, "/")+1:]),
			"a required key is declared": slices.ContainsFunc(n.Required, func(key string) bool {
				return !slices.Contains(slices.Collect(maps.Keys(n.Properties)), key)
			}),
		} {
			if isBroken {
				t.Errorf("%s: %s", path, limit)
			}
		}
	})
	// `make bench` counts the tokens. There are about four bytes to each.
	if text, _ := json.Marshal(tool); len(text) > 6100 {
		t.Errorf("the tool takes %d bytes", len(text))
	}
}

func TestTheToolOffersEveryKindAndKeyButThese(t *testing.T) {
	leftOut := []string{
		"exclusive_maximum", "exclusive_minimum", "label", "list_style", "max_bytes", "min_length", "option_notes",
		"params", "path_kind", "path_options", "previous",
	}
	fields := inputSchema(t).Properties["fields"]
	definitions := schema.FormSchema().Get("definitions").(schema.Object)
	known := map[string]bool{}
	for _, kind := range grammar.Describe(schema.Kinds()) {
		names := definitions.Get(string(kind.Name)).(schema.Object).Get("propertyNames").(schema.Object)
		for _, key := range names.Get("enum").([]any) {
			known[key.(string)] = true
		}
		line := regexp.MustCompile(`(?m)^` + string(kind.Name) + `: .*`).FindString(fields.Description)
		for _, key := range kind.Keys {
			if strings.Contains(line, "*"+key.Name) != key.Required || !strings.Contains(line, key.Name) && !slices.Contains(leftOut, key.Name) {
				t.Errorf("%s is told wrong in %q", key.Name, line)
			}
		}
		if line == "" {
			t.Errorf("%s is not offered", kind.Name)
		}
	}
	offered := slices.AppendSeq(leftOut, maps.Keys(fields.Items.Properties))
	slices.Sort(offered)
	if !slices.Equal(offered, slices.Sorted(maps.Keys(known))) {
		t.Errorf("the tool knows of %v, and the schema of %v", offered, slices.Sorted(maps.Keys(known)))
	}
	if found := regexp.MustCompile(`\bgit\b|\{file|"file":|request_id|path`).Find(surface.Tool().InputSchema); found != nil {
		t.Errorf("an app cannot give %s", found)
	}
}

func TestToolResult(t *testing.T) {
	const (
		name    = `{"id":"name","type":"text_input","text":"Your name?"}`
		city    = `{"id":"city","type":"text_input","text":"Which city?"}`
		guests  = `{"id":"guests","type":"number","text":"How many?","maximum":12}`
		day     = `{"id":"day","type":"date","text":"When?"}`
		place   = `{"id":"place","type":"decision","text":"Where?","options":["Inn","Garden"],"recommended":"Garden","allow_other":true}`
		usual   = `{"id":"wine","type":"single_select","text":"Wine?","options":["Red","White"],"default":"Red"}`
		maybe   = `{"id":"come","type":"single_select","text":"Coming?","options":["Yes","No","Maybe"]}`
		book    = `{"id":"book","type":"confirm","text":"Book?","consequences":[{"label":"A deposit"}]}`
		list    = `{"id":"list","type":"rows","text":"What?","fields":[` + name + `]}`
		own     = `{"id":"own","type":"request","text":"Which?","name":"n","schema":{"type":"string"}}`
		plan    = `{"id":"plan","type":"review","text":"Good?","content":"One"}`
		token   = `{"id":"token","type":"secret","text":"Token?"}`
		report  = `{"id":"now","type":"progress","text":"So far","progress_items":[{"label":"A","status":"done"}]}`
		cores   = `{"id":"n","type":"single_select","text":"Cores?","options":["2","4","8"]}`
		copies  = `{"id":"n","type":"multi_select","text":"Copies?","options":["2 replicas","4 replicas","8 replicas"]}`
		api     = `{"id":"n","type":"single_select","text":"API?","options":["v2","v3","v4"]}`
		grid    = `{"id":"g","type":"triage","text":"Rate","triage_items":[{"label":"A"},{"label":"B"}],"dispositions":["0","1","2","3"]}`
		keep    = `{"id":"keep","type":"confirm","text":"Drop?","consequences":[{"label":"Gone"}],"options":["Keep it","Drop it"]}`
		people  = `{"id":"list","type":"rows","text":"Who?","fields":[` + name + `,` + city + `]}`
		servers = `{"id":"list","type":"rows","text":"Which?","fields":[` + name + `,` + city + `,` + cores + `]}`
		nothing = `{"status":"unanswered","accepted":null,"responses":null}`
	)
	postback := schema.Reply{Action: schema.Accept, Answers: schema.Object{{Key: "name", Value: "Why?"}}}.Postback()
	for _, c := range []struct {
		fields, want string
		replies      []string
	}{
		{name, `{"responses":{"name":"Ada"}}`, []string{"name: Ada", "1: Ada", "Your name?: Ada", `{"name":"Ada"}`}},
		{name, `{"responses":{"name":"Why?"}}`, []string{postback, postback + "\nBut wait", "Hm.\n" + postback}},
		{name, `{"status":"invalid","stage":"answers"}`, []string{postback[:60]}},
		{name, nothing, []string{"", " ", "Ada", "never mind", "what's the weather?", "name: why do you ask?", "1. Fix it", "1:30 suits me", "askform inline"}},
		{name + "," + city, `{"responses":{"name":"Ada","city":"Oslo"}}`, []string{"1: Ada\r\n2: Oslo", "city: Oslo\nname: Ada"}},
		{name + "," + city, nothing, []string{"Ada, Oslo", "1. Fix the tests\n2. Write the docs", "Look at this:\nname: x\ncity: y", "note: later"}},
		{name + "," + place, `{"responses":{"name":"Ada","place":"Inn"}}`, []string{"1. Ada\n2. Inn"}},
		{name + "," + place, nothing, []string{"1. Fix the tests\n2. Write the docs", "Inn"}},
		{name + "," + guests, `{"status":"invalid","accepted":{"name":"Ada"}}`, []string{"name: Ada", "name: Ada\nguests: lots", "1. Ada\n2. 40"}},
		{guests, `{"responses":{"guests":4}}`, []string{"4", "guests: 4"}},
		{guests, `{"status":"invalid","code":"above_maximum"}`, []string{"40"}},
		{guests, nothing, []string{"4?", "is 4 enough", "4 but ask Bo", "1:30"}},
		{day, `{"responses":{"day":"2027-03-01"}}`, []string{"1 March 2027"}},
		{day, nothing, []string{"is 1 March 2027 a Monday?", "soon"}},
		{place, `{"responses":{"place":"Inn"}}`, []string{"inn", "the second one"}},
		{place, `{"responses":{"place":{"other":"Home"}}}`, []string{"other: Home"}},
		{place, nothing, []string{"yes", "y", "go", "ok", "Inn?", "not the Inn", "Home", "Inn\nOr is it shut?"}},
		{place + "," + usual, nothing, []string{"yes", "go", "place: Inn\ny"}},
		{place + "," + usual, `{"status":"answered","defaulted":["wine"]}`, []string{"place: Inn"}},
		{usual, nothing, []string{"yes", "{}", "[]", "null", "[{}]", `{"other":1}`, "```json\n{}\n```", `"{}"`}},
		{maybe, `{"responses":{"come":"Yes"}}`, []string{"yes"}},
		{book, `{"responses":{"book":"Approve"}}`, []string{"yes", "Approve"}},
		{book, `{"responses":{"book":"Abort"}}`, []string{"no"}},
		{book, nothing, []string{"yes?", "ok", "yes, but not today", "yes\nbut not today", "how much is it"}},
		{book + "," + name, `{"status":"declined"}`, []string{"decline", schema.Reply{Action: schema.Decline}.Postback()}},
		{list, nothing, []string{"hello there"}},
		{cores, `{"responses":{"n":"2"}}`, []string{"2", "n: 2", "1: 2", "２", "2.", "the first one"}},
		{cores, nothing, []string{"1", "3", "#3", "3.", "option 3", "number three"}},
		{cores, `{"status":"invalid","code":"not_an_option"}`, []string{"n: 3", "1: 1"}},
		{copies, nothing, []string{"2", "1, 3", "1-2", "all but 2"}},
		{api, nothing, []string{"3", "1"}},
		{grid, `{"responses":{"g":{"A":"0","B":"3"}}}`, []string{"1.1: 0\n1.2: 3", "0, 3"}},
		{grid, `{"status":"invalid","accepted":{"g.A":"1"}}`, []string{"1.1: 1\n1.2: 4"}},
		{place, `{"responses":{"place":"Garden"}}`, []string{"1"}},
		{place, `{"status":"invalid","code":"not_an_option"}`, []string{"place: go", "place: yes"}},
		{keep, nothing, []string{"go", "Go!", "yes", "y", "ja", "ok", "yep", "sure", "go ahead", "true", "no"}},
		{keep, `{"status":"invalid"}`, []string{"keep: go"}},
		{book, nothing, []string{"go"}},
		{`{"id":"a","type":"text_input","text":"A?","default":"x"}`, nothing, []string{"a: go"}},
		{people, nothing, []string{"why does ps aux | grep node show nothing?", "2027-01-01 | ERROR", "hi\tthere"}},
		{people, `{"responses":{"list":[{"name":"Ada","city":"Oslo"}]}}`, []string{"list: Ada | Oslo", "| Which city? | Your name? |\n|---|---|\n| Oslo | Ada |"}},
		{servers, `{"responses":{"list":[{"name":"Ada","city":"Oslo","n":"2"}]}}`, []string{"Ada | Oslo | 2"}},
		{servers, nothing, []string{"ps aux | grep node", "Ada | Oslo | 3"}},
		{own, nothing, []string{"hello there"}},
		{plan, `{"status":"answered"}`, []string{"approve", "line 1: Two"}},
		{plan, nothing, []string{"yes", "what is line 1 for?"}},
		{token, nothing, []string{"where do I find it?"}},
		{report, nothing, []string{"thanks", "y"}},
		{`{"id":"a","type":"decision","text":"A?"}`, `{"status":"invalid","stage":"definition","code":"required"}`, []string{"", "hello"}},
	} {
		for _, reply := range c.replies {
			t.Run(reply, func(t *testing.T) {
				output := surface.ToolResult([]byte(`{"title":"T","fields":[`+c.fields+`]}`), reply)
				expect(t, output.Result, decode(t, []byte(c.want)))
				words := strings.TrimSpace(reply)
				if reply == postback || strings.HasPrefix(reply, "Form declined.") {
					words = ""
				}
				if output.Message != words || strings.Contains(output.Next, "`message`") != (words != "") {
					t.Errorf("the message is %q, and next is %q", output.Message, output.Next)
				}
			})
		}
	}
}

// An app stores the result, and shows the record from that.
func TestAnAnsweredResultReadsBackAsItself(t *testing.T) {
	count := 0
	for _, c := range readCases(t) {
		form, err := validator.Compile(c.Form)
		if err != nil || c.reply() == nil {
			continue
		}
		result := judge(t, form, string(c.reply()), c.From)
		if result.Status != validator.Answered {
			continue
		}
		count++
		stored, _ := json.Marshal(surface.ToolOutput{Result: result, Message: "yes", Next: "Go on."})
		after, err := surface.After(form, stored, surface.Auto)
		if err != nil {
			t.Fatalf("%s: %v", c.Name, err)
		}
		if again, _ := json.Marshal(surface.ToolOutput{Result: after.Judge(), Message: "yes", Next: "Go on."}); string(again) != string(stored) {
			t.Errorf("%s: %s reads back as %s", c.Name, stored, again)
		}
	}
	if count == 0 {
		t.Error("no case is answered")
	}
}
