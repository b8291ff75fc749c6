package record_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/askform/askform/internal/record"
	"github.com/askform/askform/validator"
)

func TestWhatTheReplyDoesNotHoldIsListedAsNotSent(t *testing.T) {
	form, err := validator.Compile([]byte(`{"title":"T","fields":[
		{"id":"n","type":"number","text":"N","required":false},
		{"id":"diet","type":"text_input","text":"Diet","required":false,"default":"None"},
		{"id":"at","type":"single_select","text":"At","options":["Inn","Pub"],"allow_other":true,"required":false},
		{"id":"why","type":"text_input","text":"Why","required":false,"show_if":{"field":"at","in":["Pub"]}}]}`))
	if err != nil {
		t.Fatal(err)
	}
	const declined = `{"success":false,"status":"declined","note":"Later"}`
	for _, c := range []struct{ reply, entries, note, want string }{
		{`{"n":4}`, `"diet":{"text":"nut allergy"}`, "", "Diet=nut allergy"},
		{`{"n":4}`, `"n":{"text":"5"}`, "Hm", "N=5 Note=Hm"},
		{`{"n":4}`, `"n":{"text":"four-ish"}`, "", "N=four-ish"},
		{`{"n":4,"diet":"nuts"}`, `"n":{"text":" +4"},"diet":{"text":"nuts"}`, " ", ""},
		{`{"diet":"nuts"}`, `"diet":{"text":"None"}`, "", ""},
		{`{"at":"Inn"}`, `"at":{"picked":["Inn"],"text":"Home"},"why":{"text":"Beer"}`, "", "At=Home Why=Beer"},
		{declined, `"at":{"picked":["Pub"]}`, "Later\n", "At=Pub"},
		{`{"n":"many"}`, `"diet":{"text":"nuts"}`, "", "Diet=nuts"},
	} {
		note, _ := json.Marshal(c.note)
		text, err := record.Of(form, c.reply, `{"state":"open","savedAt":1,"entries":{`+c.entries+`},"note":`+string(note)+`}`)
		var got struct {
			Unsent struct{ Entries [][]string }
		}
		if err != nil || json.Unmarshal([]byte(text), &got) != nil {
			t.Fatal(text, err)
		}
		var listed []string
		for _, entry := range got.Unsent.Entries {
			listed = append(listed, strings.Join(entry, "="))
		}
		if strings.Join(listed, " ") != c.want {
			t.Errorf("%s over %s lists %q, want %q", c.reply, c.entries, listed, c.want)
		}
	}
}
