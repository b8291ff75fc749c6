package surface_test

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"github.com/askform/askform/schema"
	"github.com/askform/askform/surface"
)

func TestOneMessageSettlesEveryOpenCall(t *testing.T) {
	forms := map[string]string{
		"dinner": `{"title":"Dinner","fields":[{"id":"guests","type":"number","text":"How many?","maximum":12},` +
			`{"id":"place","type":"single_select","text":"Where?","options":["Inn","Garden"]}]}`,
		"book": `{"title":"Book","fields":[{"id":"book","type":"confirm","text":"Book?","consequences":[{"label":"A fee"}]}]}`,
		"taxi": `{"title":"Taxi","fields":[{"id":"guests","type":"number","text":"Seats?"}]}`,
		"bad":  `{"title":"Bad"}`,
	}
	declined := schema.Reply{Action: schema.Decline, Title: "Dinner"}.Postback()
	for _, c := range []struct {
		open, want string
		replies    []string
	}{
		{"dinner book", "unanswered unanswered", []string{
			"", "wait, what is the deposit for?", "2", "yes", "Approve", "decline", "decline\nbook: no", "1: 2", "Q1: 2",
			"1. 4\n2. Inn", "guests: 4\n2: Inn", "guests: 4\nplace: Inn\nbook: yes", `{"guests":4,"book":true}`, "{}",
			schema.Reply{Action: schema.Decline}.Postback(),
		}},
		{"dinner book", "answered unanswered", []string{
			"guests: 4\nplace: Garden", "How many?: 4\nWhere?: Inn", `{"guests":4,"place":"Inn"}`,
		}},
		{"dinner book", "invalid unanswered", []string{"guests: 40\nplace: Inn", "guests: 4"}},
		{"dinner book", "unanswered answered", []string{"book: yes"}},
		{"dinner book", "declined unanswered", []string{declined}},
		{"dinner taxi", "unanswered unanswered", []string{"guests: 4", "4"}},
		{"dinner taxi", "unanswered answered", []string{"Seats?: 4"}},
		{"book book", "unanswered unanswered", []string{"book: yes"}},
		{"book bad", "answered invalid", []string{"yes"}},
		{"bad", "invalid", []string{"hello"}},
		{"book", "declined", []string{"decline"}},
		{"book", "answered", []string{"yes"}},
		{"book", "unanswered", []string{"", "why?"}},
		{"", "", []string{"hello"}},
	} {
		var open [][]byte
		for name := range strings.FieldsSeq(c.open) {
			open = append(open, []byte(forms[name]))
		}
		for _, reply := range c.replies {
			outputs := surface.ToolResults(open, reply)
			var statuses []string
			for i, output := range outputs {
				statuses = append(statuses, fmt.Sprint(output.Status))
				isTyped, message := reply != "" && reply != declined, ""
				if isTyped && i == len(outputs)-1 {
					message = strings.TrimSpace(reply)
				}
				if output.Message != message || strings.Contains(output.Next, "`message`") != isTyped {
					t.Errorf("%s, %q: result %d has the message %q, and next is %q", c.open, reply, i, output.Message, output.Next)
				}
			}
			if got := strings.Join(statuses, " "); got != c.want {
				t.Errorf("%s, %q: got %s, want %s", c.open, reply, got, c.want)
			}
			if len(open) == 1 && !reflect.DeepEqual(outputs[0], surface.ToolResult(open[0], reply)) {
				t.Errorf("%s, %q: a lone call gets %+v", c.open, reply, outputs[0])
			}
		}
	}
}
