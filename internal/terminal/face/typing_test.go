package face

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/askform/askform/internal/drafts"
	"github.com/askform/askform/internal/session"
)

// choices have every kind of stop that takes a shortcut. Other is option 4 or 13, and Edit is option 2.
var choices = []string{
	`"type":"decision","options":["p","q","r"],"recommended":"q","allow_other":true`,
	`"type":"multi_select","options":["a","b","c","d","e","f","g","h","i","j","k","l"],"allow_other":true,"default":["b"]`,
	`"type":"single_select","options":["1","5","10","300"],"default":"5"`,
	`"type":"ranking","options":["p","q","r"]`,
	`"type":"assumption_review","assumptions":[{"label":"a"}],"suggested":{"a":"accept"}`,
	`"type":"confirm","consequences":[{"label":"c"}]`,
	`"type":"review","content":"one\n\ntwo"`,
}

func open(t *testing.T, fields, more string) *Face {
	t.Helper()
	form := compile(t, []byte(`{"title":"T",`+more+`"fields":[`+fields+`]}`))
	return New(form, drafts.Stored{}, Options{LocalFiles: newDisk(t)}, 79, 40)
}

// sentence begins as shortcuts do: with numbers or y, and perhaps a space.
func sentence(random *rand.Rand) string {
	some := func(words ...string) string { return words[random.IntN(len(words))] }
	text := some("", "", "", " ")
	for range random.IntN(3) {
		text += some("y", "Y", "٢", fmt.Sprint(random.IntN(15)), fmt.Sprint(random.IntN(400))) + some(" ", " ", ", ", ".")
	}
	return text + some("days", "yes, but 2", "rolls or 3", "élan", "Why not?")
}

// typeSlowly leaves pauses of any length, on the test's own clock.
func typeSlowly(f *Face, random *rand.Rand, text string) {
	for _, r := range text {
		time.Sleep([]time.Duration{0, 200 * time.Millisecond, 700 * time.Millisecond, time.Minute}[random.IntN(4)])
		press(f, string(r))
	}
}

// entered leaves out the difference between an entry that is untouched and one that is as it began.
func entered(f *Face) (all []string) {
	for _, q := range f.questions {
		all = append(all, session.Entered(q, f.draft.Entry(q)))
	}
	return all
}

// ownNumber gives the number of Other or Edit among the focused options, or "".
func ownNumber(f *Face) string {
	own := f.page.first(func(s *stop) bool { return s.group == f.focus.group && s.pick != nil && s.write != nil })
	if own == nil {
		return ""
	}
	return own.shortcut
}

func TestASentenceAtAnySpeedFromAnyFocus(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	for _, choice := range choices {
		f := asking(t, choice)
		start, untouched := f.draft, entered(f)
		synctest.Test(t, func(t *testing.T) {
			for _, s := range slices.Repeat(f.page.stops, 6) {
				f.Show(start)
				f.focusOn(s.place)
				text, own, isBox := sentence(random), ownNumber(f), s.write != nil
				if own != "" && !isBox && (picksOwn(text, own) || random.IntN(4) == 0) {
					typeSlowly(f, random, own)
					isBox = true
				}
				typeSlowly(f, random, text)
				checkTyped(t, f, fmt.Sprintf("%q at %v", text, s.place), strings.TrimSpace(text), isBox, untouched)
			}
		})
	}
}

// picksOwn reports whether the text begins with Other's number, or has that before a further digit.
// Those very keys are how a person picks Other and writes in it.
func picksOwn(text, own string) bool {
	return regexp.MustCompile(`^ ?` + own + `|` + own + `\d`).MatchString(strings.ReplaceAll(text, "٢", "2"))
}

func checkTyped(t *testing.T, f *Face, what, text string, isBox bool, untouched []string) {
	t.Helper()
	if !isBox {
		if f.draft.Note != text || !reflect.DeepEqual(entered(f), untouched) {
			t.Errorf("%s: the note is %q, and the entries are %q", what, f.draft.Note, entered(f))
		}
		return
	}
	if box := f.focused().field; box == nil || strings.TrimSpace(box.text) != text || f.draft.Note != "" {
		t.Errorf("%s is not in its box:\n%s", what, screen(f))
	}
}

func TestStrayTextIsNeverKeptBesideASecret(t *testing.T) {
	const gate = `{"id":"gate","text":"Q","type":"boolean"},`
	tokens := []string{"npm_1", "1a2", "4a", "13a", "2a", "ya"}
	for _, c := range []struct{ before, keys, form, holds string }{
		{},
		{holds: "first"},
		{before: gate, keys: `,"show_if":{"field":"gate","in":["Yes"]}`},
		{form: `"layout":"steps",`},
	} {
		for _, choice := range choices {
			fields := `{"id":"a","text":"Q",` + choice + `},` + c.before + `{"id":"t","text":"Q","type":"secret"` + c.keys + `}`
			f := open(t, fields, c.form)
			start, untouched, index := f.draft, entered(f), len(f.questions)-1
			isTaken := c.holds+c.keys+c.form == ""
			for _, s := range f.page.stops {
				for i := 0; i <= len(tokens) && s.paste == nil; i++ {
					f.secrets[index] = c.holds
					f.Show(start)
					f.focusOn(s.place)
					token, want := tokens[i%len(tokens)], c.holds
					if i == len(tokens) {
						f.Update(tea.PasteMsg{Content: token})
					} else {
						press(f, token)
					}
					if isTaken {
						want = token
					}
					isClean := f.draft.Note == "" && reflect.DeepEqual(entered(f), untouched)
					if !isClean || f.secrets[index] != want || strings.Contains(screen(f), "was not kept") == isTaken {
						t.Fatalf("%+v: %s at %v leaves the secret %q:\n%s", c, token, s.place, f.secrets[index], screen(f))
					}
				}
			}
		}
	}
}

func TestBesideASecretOtherIsOpenedByEnter(t *testing.T) {
	f := open(t, `{"id":"a","text":"Q","type":"single_select","options":["p"],"allow_other":true},
		{"id":"token","text":"Q","type":"secret"}`, "")
	press(f, "2⏎90 days⏎hunter2⇤more⏎")
	if entry := f.draft.Entries["a"]; !reflect.DeepEqual(entry, session.Entry{Own: true, Text: "90 daysmore"}) {
		t.Errorf("%+v\n%s", entry, screen(f))
	}
}

func TestAPastedSecretIsExact(t *testing.T) {
	for pasted, want := range map[string]string{
		"-----BEGIN KEY-----\rb3Blbg\r-----END KEY-----\r": "-----BEGIN KEY-----\nb3Blbg\n-----END KEY-----\n",
		"-----BEGIN KEY-----\rb3Blbg\r-----END KEY-----":   "-----BEGIN KEY-----\nb3Blbg\n-----END KEY-----",
		"-one line-\r": "-one line-",
	} {
		f := asking(t, `"type":"secret","pattern":"-$"`)
		f.Update(tea.PasteMsg{Content: pasted})
		press(f, "⏎")
		if saved, err := os.ReadFile(f.Draft().Entries["a"].Path); string(saved) != want {
			t.Errorf("%q is saved as %q: %v", pasted, saved, err)
		}
	}
}

func TestADroppedPathLosesItsQuotes(t *testing.T) {
	const path, files = `"type":"text_input","path_kind":"file"`, `"type":"file","max_items":2`
	for _, spelling := range []string{`'%s/a b.md' `, `"%s/a b.md"`, `%s/a\ b.md `, `file://%s/a%%20b.md`, `%s/a b.md `} {
		for _, question := range []string{path, files} {
			for _, isPaste := range []bool{true, false} {
				f := asking(t, question)
				folder := filepath.Join(f.LocalFiles.(disk).base, "docs")
				if typed := fmt.Sprintf(spelling, folder); isPaste {
					f.Update(tea.PasteMsg{Content: typed})
				} else {
					press(f, typed)
				}
				press(f, "✓")
				if !strings.Contains(f.Draft().Reply, `"`+folder+`/a b.md"`) {
					t.Errorf("%s in %s: sent %s\n%s", spelling, question, f.Draft().Reply, screen(f))
				}
			}
		}
	}
	f := asking(t, files)
	f.Update(tea.PasteMsg{Content: fmt.Sprintf(`'%s/docs/a b.md' %[1]s/2.log `, f.LocalFiles.(disk).base)})
	press(f, "⏎")
	if len(f.Draft().Entries["a"].Files) != 2 {
		t.Error(screen(f))
	}
}
