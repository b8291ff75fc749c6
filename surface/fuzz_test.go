package surface_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"os"
	"slices"
	"testing"

	"github.com/askform/askform/internal/sensitive"
	"github.com/askform/askform/schema"
	"github.com/askform/askform/surface"
	"github.com/askform/askform/validator"
)

// seeds calls add with the form and the reply of each case.
func seeds(f *testing.F, add func(form, reply string, from surface.Name)) {
	for _, c := range readCases(f) {
		add(string(c.Form), string(c.reply()), c.From)
	}
	for _, e := range schema.Examples() {
		add(string(e.JSON), "y", surface.Text)
	}
	answers, err := os.ReadFile("../schema/examples/everything.answers.json")
	if err != nil {
		f.Fatal(err)
	}
	add(schema.FormatJSON(example(f, "everything").Whole().Source), string(answers), surface.JSON)
}

// fuzzReplies varies replies alone, each against one of the seeds' forms.
func fuzzReplies(f *testing.F, from []surface.Name, replies func(form *validator.Form, given string, from surface.Name) []string) {
	var forms []*validator.Form
	seeds(f, func(definition, reply string, name surface.Name) {
		if form, err := validator.Compile([]byte(definition)); err == nil {
			for _, seed := range replies(form, reply, name) {
				f.Add(uint16(len(forms)), []byte(seed))
			}
			forms = append(forms, form)
		}
	})
	f.Fuzz(func(t *testing.T, at uint16, reply []byte) {
		form := forms[int(at)%len(forms)]
		for _, name := range from {
			checkVerdict(t, form, judge(t, form, string(reply), name))
		}
	})
}

// checkVerdict holds answers to be accepted again unchanged, and to meet the published
// schema; and any other result to be one from which the rest can be asked.
func checkVerdict(t *testing.T, form *validator.Form, result validator.Result) {
	t.Helper()
	if result.Status != validator.Answered {
		if result.Success || result.Responses != nil {
			t.Fatalf("no answer, but %s", asJSON(t, result))
		}
		if rest, err := surface.After(form, []byte(asJSON(t, result)), surface.JSON); err == nil {
			renderAll(t, rest)
		}
		return
	}
	if err := validator.CheckSchema(form.Whole().AnswerSchema(), result.Responses); err != nil {
		t.Fatalf("the published schema refuses %s: %v", asJSON(t, result), err)
	}
	answers := slices.Clone(result.Responses)
	for _, q := range form.Whole().Questions {
		if !answers.Has(q.ID) && q.Shape != schema.ShapeNone {
			answers.Set(q.ID, q.Cleared())
		}
	}
	postback := schema.Reply{Action: schema.Accept, Answers: append(schema.Object{}, answers...), Note: result.Note}.Postback()
	if again := judge(t, form, postback, surface.Auto); summary(again) != summary(result) {
		t.Fatalf("accepted as %s, and then as %s", summary(result), summary(again))
	}
}

func renderAll(t *testing.T, form *validator.Form) {
	t.Helper()
	for _, to := range []surface.Name{surface.Text, surface.AskUser, surface.Elicit, surface.ACP} {
		payload, err := surface.Render(form, to, surface.Options{})
		if refusal := sensitive.Refuse(form); refusal != nil {
			if payload != "" || err == nil {
				t.Fatalf("%s asks for a secret: %s", to, payload)
			}
		} else if !errors.Is(err, surface.ErrNothingOpen) && (err != nil || to != surface.Text && !json.Valid([]byte(payload))) {
			t.Fatalf("%s: %v\n%s", to, err, payload)
		}
	}
}

// checkForm holds a good form to be the same when it is written out and read again.
func checkForm(t *testing.T, form *validator.Form) {
	t.Helper()
	again := compile(t, schema.FormatJSON(form.Whole().Source))
	if a, b := asJSON(t, form.Whole()), asJSON(t, again.Whole()); a != b {
		t.Fatalf("read as %s, and then as %s", a, b)
	}
	compile(t, schema.FormatJSON(form.After().Definition().Source))
	renderAll(t, form)
	checkVerdict(t, form, judge(t, form, "y", surface.Text))
	checkVerdict(t, form, judge(t, form, "{}", surface.JSON))
}

func FuzzForm(f *testing.F) {
	seeds(f, func(form, _ string, _ surface.Name) { f.Add([]byte(form)) })
	f.Fuzz(func(t *testing.T, definition []byte) {
		form, err := validator.Compile(definition)
		if err == nil {
			checkForm(t, form)
		} else if bad, ok := errors.AsType[*validator.Error](err); !ok || len(bad.Result.Errors) == 0 {
			t.Fatalf("refused with no problem named: %v", err)
		}
	})
}

func FuzzPostback(f *testing.F) {
	fuzzReplies(f, []surface.Name{surface.JSON, surface.Auto}, func(form *validator.Form, given string, _ surface.Name) []string {
		var answers schema.Object
		if json.Unmarshal([]byte(given), &answers) != nil {
			return []string{given}
		}
		return []string{given, "Here: " + schema.Reply{Action: schema.Accept, FormID: form.Whole().ID, Answers: answers, Note: "n"}.Postback()}
	})
}

func FuzzTypedText(f *testing.F) {
	fuzzReplies(f, []surface.Name{surface.Text}, func(form *validator.Form, given string, _ surface.Name) []string {
		if given == "" || json.Valid([]byte(given)) {
			given = "1: 2, 1\n2. other: mine\n" + form.Whole().Questions[0].ID + " = 1\nnote: n"
		}
		return []string{given}
	})
}

func FuzzHostReply(f *testing.F) {
	hosts := []surface.Name{surface.AskUser, surface.Elicit, surface.ACP}
	fuzzReplies(f, hosts, func(form *validator.Form, given string, from surface.Name) []string {
		if slices.Contains(hosts, from) || sensitive.Refuse(form) != nil {
			return []string{given}
		}
		picks := schema.Object{}
		for _, batch := range askUser(f, form).Batches {
			for _, q := range batch.Questions {
				picks.Set(q.Question, q.Options[0].Label+", "+q.Options[1].Label)
			}
		}
		return []string{`{"answers":` + schema.FormatJSON(picks) + `}`, `{"action":"accept","content":` + given + `}`}
	})
}

func FuzzImport(f *testing.F) {
	for _, request := range []string{mcpRequest, acpRequest, consent, `{"questions":` + toolQuestions + `}`, codexInput, geminiInput, opencodeInput, kabooInput, severalInterrupts} {
		f.Add([]byte(request), "1")
	}
	for _, c := range readLines[importCase](f, "imports") {
		f.Add([]byte(c.Request), c.Reply)
	}
	for _, e := range schema.Examples() {
		form := compile(f, string(e.JSON))
		if sensitive.Refuse(form) != nil {
			continue
		}
		f.Add([]byte(render(f, form, surface.Elicit, surface.Options{})), "y")
		for _, batch := range askUser(f, form).Batches {
			f.Add(bytes.ToLower([]byte(asJSON(f, batch))), "other: x")
		}
	}
	f.Fuzz(func(t *testing.T, given []byte, typed string) {
		request, err := surface.Import(given)
		if err != nil {
			return
		}
		checkForm(t, request.Form())
		if reply, err := request.Reply(judge(t, request.Form(), typed, surface.Auto)); err == nil && !json.Valid([]byte(reply)) {
			t.Fatalf("the reply is not JSON: %s", reply)
		}
	})
}
