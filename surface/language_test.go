package surface_test

import (
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/askform/askform/internal/shapetest"
	"github.com/askform/askform/internal/words"
	"github.com/askform/askform/schema"
	"github.com/askform/askform/surface"
	"github.com/askform/askform/validator"
)

// formIn is formOf in a language.
func formIn(t testing.TB, lang string, questions ...string) *validator.Form {
	t.Helper()
	source := slices.Clone(formOf(t, questions...).Whole().Source)
	if lang != "" {
		source.Set("lang", lang)
	}
	return compile(t, schema.FormatJSON(source))
}

const (
	aBoolean    = `"type":"boolean"`
	aConfirm    = `"type":"confirm","consequences":[{"label":"c"}]`
	aDecision   = `"type":"decision","options":["p","q","r","s"],"recommended":"p","allow_other":true`
	aList       = `"type":"multi_select","options":["p","q","r","s"],"required":false`
	aPair       = `"type":"multi_select","options":["p","q"]`
	aReview     = `"type":"review","content":"one\ntwo\nthree"`
	someGuesses = `"type":"assumption_review","assumptions":[{"label":"u"},{"label":"v"}]`
	aDate       = `"type":"date"`
	aNumber     = `"type":"number"`
)

func TestRepliesInALanguage(t *testing.T) {
	const may14 = `{"a":"2027-05-14"}`
	for _, c := range []struct{ lang, question, typed, want string }{
		// Yes and no.
		{"es", aBoolean, "sí", `{"a":"Yes"}`},
		{"es", aBoolean, "¡Si!", `{"a":"Yes"}`},
		{"pt", aBoolean, "nao", `{"a":"No"}`},
		{"de", aBoolean, "j", `{"a":"Yes"}`},
		{"de", aBoolean, "yes", `{"a":"Yes"}`},
		{"zh-CN", aBoolean, "不是。", `{"a":"No"}`},
		{"", aBoolean, "Oui", `{"a":"Yes"}`},
		{"", aBoolean, "нет", `{"a":"No"}`},
		{"", aBoolean, "いいえ", `{"a":"No"}`},
		{"", aBoolean, "是", `{"a":"Yes"}`},
		{"", aBoolean, "yep", `{"a":"Yes"}`},
		{"ko", aBoolean, "nope", `{"a":"No"}`},
		{"pt", aConfirm, "já", "a:not_an_option"},
		{"", aConfirm, "gỡ", "a:not_an_option"},
		{"", `"type":"text_input","default":"x"`, "Ý", `{"a":"Ý"}`},
		{"", aBoolean, "o", "a:not_an_option"},
		{"", aBoolean, "ablehnen", "a:not_an_option"},
		{"", aBoolean, "ja, aber später", "a:not_an_option"},
		{"ar", aConfirm, "نعم", `{"a":"Approve"}`},
		{"", aConfirm, "ja", `{"a":"Approve"}`},
		{"de", aConfirm, "genehmigen", `{"a":"Approve"}`},
		{"", aConfirm, "yep", "a:not_an_option"},
		{"de", aConfirm, "klar", "a:not_an_option"},
		{"zh", aConfirm, "好的", "a:not_an_option"},
		{"de", aConfirm, "nee", `{"a":"Abort"}`},
		{"", aConfirm + `,"options":["Abbrechen","Löschen"]`, "nein", "a:ambiguous"},
		{"ja", aConfirm + `,"options":["いいえ、残す","消す"]`, "はい", "a:ambiguous"},
		{"fr", aDecision, "oui", `{"a":"p"}`},
		{"", aDecision, "oui", "a:not_an_option"},
		{"de", `"type":"decision","options":["Ja, gern","Lieber nicht"],"recommended":"Lieber nicht"`, "ja", "a:ambiguous"},
		{"", `"type":"text_input","default":"de"`, "ja", `{"a":"ja"}`},
		{"de", `"type":"text_input","default":"de"`, "„ja“", `{"a":"ja"}`},
		// A label beats a keyword.
		{"de", `"type":"decision","options":["de","ja"],"recommended":"de"`, "ja", `{"a":"ja"}`},
		{"es", `"type":"multi_select","options":["todo","nada"]`, "todo", `{"a":["todo"]}`},
		{"fr", `"type":"single_select","options":["Accepter","Refuser"]`, "refuser", `{"a":"Refuser"}`},
		// The other keywords.
		{"de", aDecision, "Ablehnen: keine Zeit", "declined note=keine Zeit"},
		{"de", aDecision, "decline", "declined"},
		{"ru", aDecision, "другое: чай", `{"a":{"other":"чай"}}`},
		{"fr", aDecision, "2\nNote\u00a0: vite", `{"a":"q"} note=vite`},
		{"ja", aDecision, "2\nメモ：急ぎ", `{"a":"q"} note=急ぎ`},
		{"de", aList, "uberspringen", `{}`},
		{"ko", aList, "모두", `{"a":["p","q","r","s"]}`},
		{"de", aList, "alle außer 2 und 3", `{"a":["p","s"]}`},
		{"ar", aList, "الكل ما عدا 1", `{"a":["q","r","s"]}`},
		{"es", aList, "1 y 3", `{"a":["p","r"]}`},
		{"zh", aList, "1和3", `{"a":["p","r"]}`},
		{"fr", aPair, "les deux", `{"a":["p","q"]}`},
		{"de", someGuesses, "1: alle annehmen\n1.2: ändern: w", `{"a":{"u":"accept","v":{"edit":"w"}}}`},
		{"pt-BR", aReview, "aprovado", `{"a":{"verdict":"approve"}}`},
		{"pt-BR", aReview, "sim", "a:syntax"},
		{"de", aReview, "request changes: zu lang", `{"a":{"verdict":"request_changes"}} note=zu lang`},
		{"de", aReview, "Zeile 1 bis 2: weg", `{"a":{"verdict":"request_changes","comments":[{"line":1,"end_line":2,"text":"weg","quote":"one\ntwo"}]}}`},
		{"ar", aReview, "سطر ٣: لا", `{"a":{"verdict":"request_changes","comments":[{"line":3,"text":"لا","quote":"three"}]}}`},
		// Places.
		{"de", aDecision, "die zweite Option", `{"a":"q"}`},
		{"de", aDecision, "the second one", `{"a":"q"}`},
		{"es", aDecision, "la última", `{"a":"s"}`},
		{"fr", aDecision, "l’option 3", `{"a":"r"}`},
		{"fr", aDecision, "la 2e", `{"a":"q"}`},
		{"pt", aDecision, "a terceira", `{"a":"r"}`},
		{"ru", aDecision, "второй вариант", `{"a":"q"}`},
		{"ja", aDecision, "二番目", `{"a":"q"}`},
		{"ko", aDecision, "세 번째", `{"a":"r"}`},
		{"zh", aDecision, "第二个选项", `{"a":"q"}`},
		{"ar", aDecision, "الخيار الثالث", `{"a":"r"}`},
		{"", aDecision, "die zweite", "a:not_an_option"},
		{"es", aList, "las dos primeras", `{"a":["p","q"]}`},
		{"de", aList, "die letzten beiden", `{"a":["r","s"]}`},
		{"ja", aList, "2から4まで", `{"a":["q","r","s"]}`},
		{"de", `"type":"single_select","options":["Zweite Klasse","Erste Klasse"]`, "die erste", "a:ambiguous"},
		{"pt", `"type":"single_select","options":["Segunda-feira","Terça-feira"]`, "segunda", "a:ambiguous"},
		// Dates.
		{"", aDate, "14. Mai 2027", may14},
		{"", aDate, "２０２７年５月１４日", may14},
		{"", aDate, "2027년 5월 14일 금요일", may14},
		{"", aDate, "2027年5月14号", may14},
		{"", aDate, "viernes, 14 de mayo de 2027", may14},
		{"", aDate, "2027年3月4日", `{"a":"2027-03-04"}`},
		{"de", aDate, "Fr., 14.5.2027", may14},
		{"de", aDate, "Montag, 14. Mai 2027", "a:format"},
		{"ja", aDate, "2027年5月14日(月)", "a:format"},
		{"ja", aDate, "5月14日", "a:format"},
		{"ru", aDate, "14 мая 2027 г.", may14},
		{"pt", aDate, "sexta-feira, 14 de maio de 2027", may14},
		{"ar", aDate, "١٤ ايار ٢٠٢٧", may14},
		{"ar", aDate, "3 تشرين الثاني 2027", `{"a":"2027-11-03"}`},
		{"fr", aDate, "1er aout 2027", `{"a":"2027-08-01"}`},
		{"fr", aDate, "3 jui 2027", "a:ambiguous"},
		{"de", aDate, "3.4.2027", `{"a":"2027-04-03"}`},
		{"de", aDate, "Donnerstag, 3.4.2027", "a:format"},
		{"en-GB", aDate, "3/4/2027", `{"a":"2027-04-03"}`},
		{"en-US", aDate, "3/4/2027", `{"a":"2027-03-04"}`},
		{"en-US", aDate, "14/5/2027", may14},
		{"en", aDate, "3/4/2027", "a:ambiguous"},
		{"es-US", aDate, "3/4/2027", "a:ambiguous"},
		{"ja", aDate, "3/4/2027", "a:ambiguous"},
		{"ar", aDate, "١٤\u200f/٥\u200f/٢٠٢٧", may14},
		{"ar", aDate, "\u200f1: \u206614/5/2027\u2069", may14},
		{"ar", aDate, "\u202e14/5/2027", "a:format"},
		{"ar", aNumber, "\u061c-٣", `{"a":-3}`},
		{"he", aNumber, "1: \u200e-3.5", `{"a":-3.5}`},
		{"th", aDate, "14/5/2027", may14},
		{"th", aDate, "14 May 2570", "a:format"},
		{"th", aDate, "2570-05-14", `{"a":"2570-05-14"}`},
		{"fa", aDate, "1406/2/24", "a:format"},
		{"", aDate, "۱۴۰۶/۲/۲۴", "a:format"},
		{"", aDate, "14 October 1066", `{"a":"1066-10-14"}`},
		{"zh-TW", aDate, "0116/05/14", "a:format"},
		{"ja", aDate, "令和9年5月14日", "a:format"},
		// Numbers.
		{"", aNumber, "1.250", `{"a":1.250}`},
		{"de", aNumber, "1.250", "a:ambiguous"},
		{"de", aNumber, "1．250", "a:ambiguous"},
		{"de", aNumber, "1,250", `{"a":1.250}`},
		{"de", aNumber, "1.5", `{"a":1.5}`},
		{"de", aNumber, "1.250,5", `{"a":1250.5}`},
		{"de", aNumber, "1.250.000", `{"a":1250000}`},
		{"de", aNumber + `,"integer":true`, "1,000", "a:ambiguous"},
		{"de-CH", aNumber, "1.250", `{"a":1.250}`},
		{"it", aNumber, "1.250", "a:ambiguous"},
		{"es", aNumber, "1.250", "a:ambiguous"},
		{"es", aNumber, "1,250", "a:ambiguous"},
		{"es", aNumber, "1,1250", `{"a":1.1250}`},
		{"es-MX", aNumber, "1.250", `{"a":1.250}`},
		{"ja", aNumber, "1,250", "a:ambiguous"},
	} {
		if got := summary(judge(t, formIn(t, c.lang, c.question), c.typed, surface.Text)); got != c.want {
			t.Errorf("%s: %q gives %s, want %s", c.lang, c.typed, got, c.want)
		}
	}
}

func TestAnAmbiguousNumberIsOfferedAsItCanBeTyped(t *testing.T) {
	for lang, want := range map[string]string{"de": "1125 oder 1,125 ", "es": "1125 o 1,1250."} {
		problem := judge(t, formIn(t, lang, aNumber), "1.125", surface.Text).Errors[0]
		if !strings.Contains(problem.Hint, want) || problem.Message != `"1.125" could mean "1125" or "1.125"` {
			t.Errorf("%s: %+v", lang, problem)
		}
	}
}

// Each language reads its own words, also while a server is busy with the others.
func TestEveryLanguageReadsItsKeywords(t *testing.T) {
	var all sync.WaitGroup
	for _, lang := range words.Shipped() {
		form := formIn(t, lang.Name(), aBoolean, aList, aDecision, aReview, someGuesses, aList)
		all.Go(func() {
			reply := strings.Join([]string{
				"1: " + lang.Word("reply.no"), "2: " + lang.Word("reply.all"), "3: " + lang.Word("reply.other") + ": x",
				"4: " + lang.Say("review.typed", "lines", "2", "text", "t"), "4: " + lang.Word("reply.approve"),
				"5: " + lang.Word("reply.all") + " " + lang.Say("ruling.reject"), "6: " + lang.Word("reply.skip"), lang.Word("reply.note") + ": z",
			}, "\n")
			const want = `{"a":"No","b":["p","q","r","s"],"c":{"other":"x"},"d":{"verdict":"approve","comments":[{"line":2,"text":"t","quote":"two"}]},"e":{"u":"reject","v":"reject"}} note=z`
			for typed, want := range map[string]string{reply: want, lang.Word("reply.decline"): "declined"} {
				if result, _ := surface.Validate(form, []byte(typed), surface.Text); summary(result) != want {
					t.Errorf("%s: %q gives %s", lang.Name(), typed, summary(result))
				}
			}
		})
	}
	all.Wait()
}

func TestTheAgentIsToldTheSameInEveryLanguage(t *testing.T) {
	told := func(lang, reply string, from surface.Name) validator.Result {
		source := slices.Clone(formIn(t, lang, aBoolean, aConfirm, aNumber+`,"maximum":2.5`, `"type":"file","required":false`).Whole().Source)
		source.Set("agent", "planner")
		result := judge(t, compile(t, schema.FormatJSON(source)), reply, from)
		for i := range result.Errors {
			result.Errors[i].Hint = ""
		}
		return result
	}
	for reply, from := range map[string]surface.Name{`{"a":true,"b":"Abort","c":1.5}`: surface.JSON, `{"a":"x","c":3}`: surface.JSON, "1: y\n2: n\n3: x\n4: /nowhere": surface.Text} {
		for _, lang := range words.Shipped() {
			if got, want := asJSON(t, told(lang.Name(), reply, from)), asJSON(t, told("", reply, from)); got != want {
				t.Errorf("%s:\n got %s\nwant %s", lang.Name(), got, want)
			}
		}
	}
}

func TestARecommendationComesBackFromTheQuestionTool(t *testing.T) {
	form := formIn(t, "de", aDecision)
	if payload := render(t, form, surface.AskUser, surface.Options{}); !strings.Contains(payload, `"p (Empfohlen)"`) {
		t.Fatal(payload)
	}
	if got := summary(judge(t, form, `{"answers":{"Ask a?":"p (Empfohlen)"}}`, surface.AskUser)); got != `{"a":"p"}` {
		t.Error(got)
	}
}

// shownIn gathers the texts of a payload that a host shows.
func shownIn(value any) (texts []string) {
	switch value := value.(type) {
	case []any:
		for _, entry := range value {
			texts = append(texts, shownIn(entry)...)
		}
	case schema.Object:
		for _, m := range value {
			if text, ok := m.Value.(string); ok && slices.Contains([]string{"message", "title", "description", "question", "header", "label", "text", "preview"}, m.Key) {
				texts = append(texts, text)
			} else if names, ok := m.Value.([]any); ok && m.Key == "enumNames" {
				texts = append(texts, schema.FormatJSON(names))
			}
			texts = append(texts, shownIn(m.Value)...)
		}
	}
	return texts
}

func TestNoEnglishIsLeftOnASurface(t *testing.T) {
	whole := compile(t, string(shapetest.NoEnglish(t, "secret")))
	const wrong = `{"β":"?","θ":["μήλο","σύκο","ρόδι"],"ι":["γη"],"κ":{"πιάτα":"?"},"μ":{"verdict":"approve","comments":[{"line":9,"text":"?"}]},` +
		`"ν":"1,250","ξ":"?","ο":"?","ρ":"?","σ":[{"name":"?","size":1,"media_type":"?"}],"τ":{"όριο":4}}`
	problems := judge(t, whole, wrong, surface.JSON).Errors
	if len(problems) < 12 {
		t.Fatal(problems)
	}
	for _, problem := range problems {
		if problem.Hint == "" || shapetest.EnglishIn(problem.Hint) != nil {
			t.Errorf("%s has the hint %q", problem.Field, problem.Hint)
		}
	}
	for _, form := range []*validator.Form{whole, after(t, whole, wrong, surface.JSON)} {
		texts := []string{render(t, form, surface.Text, surface.Options{})}
		payloads := []string{renderBasic(t, form, false), renderBasic(t, form, true)}
		for _, to := range []surface.Name{surface.AskUser, surface.Elicit, surface.ACP, surface.Dialog} {
			for _, options := range []surface.Options{{}, {Protocol: "2025-06-18"}} {
				payloads = append(payloads, render(t, form, to, options))
			}
		}
		for i, text := range payloads {
			payload, _ := schema.ParseJSON(text)
			shown := shownIn(payload)
			if len(shown) < 20 {
				t.Fatalf("payload %d shows only %q", i, shown)
			}
			texts = append(texts, shown...)
		}
		slices.Sort(texts)
		for _, text := range slices.Compact(texts) {
			for line := range strings.Lines(strings.ReplaceAll(text, "[x]", "")) {
				if shapetest.EnglishIn(line) != nil {
					t.Errorf("English is left in %q", line)
				}
			}
		}
	}
}

func FuzzReplyInALanguage(f *testing.F) {
	var forms []*validator.Form
	for _, lang := range words.Shipped() {
		forms = append(forms, formIn(f, lang.Name(), aConfirm, aList, aDecision, aReview, someGuesses, aDate, aNumber))
	}
	f.Add(uint8(2), "1: ja\n2: alle außer 2\n3: die 2te\n4: Zeile 1: x\n5: alle 1\n6: Fr., 14. Mai 2027\n7: 1,250")
	f.Add(uint8(5), "1：はい\n2: 1から3\n3: 二番目\n4: 承認\n5: すべて 1\n6: 2027年5月14日(金)\n7: １．５")
	f.Fuzz(func(t *testing.T, at uint8, typed string) {
		form := forms[int(at)%len(forms)]
		result, _ := surface.Validate(form, []byte(typed), surface.Text)
		if !result.Success {
			return
		}
		again := form.Judge(schema.Reply{Action: schema.Accept, Answers: result.Responses, Note: result.Note})
		if summary(again) != summary(result) {
			t.Errorf("%s became %s", summary(result), summary(again))
		}
	})
}
