package surface_test

import (
	"strings"
	"testing"
)

const (
	rooms      = `"options":[{"label":"Hall","description":"d"},{"label":"Attic, north","description":"e"}]`
	codexInput = `{"call_id":"c","questions":[{"id":"first","header":"First","question":"Which?",` + rooms + `},
		{"id":"last","header":"Last","question":"Which?","isOther":false,"isSecret":false,` + rooms + `},{"id":"why","question":"Why?","options":null}]}`
	geminiInput = `{"questions":[{"question":"Which?","type":"choice","multiSelect":true,` + rooms + `},
		{"question":"Now?","type":"yesno"},{"question":"Who?","type":"text","placeholder":"A first name"}]}`
	opencodeInput = `{"questions":[{"question":"Which?","header":"H","multiple":true,` + rooms + `},{"question":"First?","custom":false,` + rooms + `}]}`
	kabooInput    = `{"questions":[{"question":"Which?","multiple":true,"options":["Hall","Attic"]},{"question":"First?","options":"[\"Hall\",\"Attic\"]"}]}`
)

func TestEachToolIsAnsweredInItsOwnShape(t *testing.T) {
	for _, c := range []struct{ request, reply, want string }{
		{codexInput, "1: 1\n2: 2\n3: damp", `{"answers":{"first":{"answers":["Hall"]},"last":{"answers":["Attic, north"]},"why":{"answers":["damp"]}}}`},
		{codexInput, "1: other: Shed\n2: 1\n3: damp\nnote: soon", `{"answers":{"first":{"answers":["None of the above","user_note: Shed","user_note: soon"]},"last":{"answers":["Hall"]},"why":{"answers":["damp"]}}}`},
		{codexInput, `{"first":"Hall","last":{"other":"Shed"},"why":"damp"}`, `invalid reply: 'last'`},
		{codexInput, `{"action":"decline","note":"later"}`, `{"answers":{},"_meta":{"askform/note":"later"}}`},
		{geminiInput, "1: 1, 2\n2: no\n3: Kim", `{"answers":{"0":"Hall, Attic, north","1":"No","2":"Kim"}}`},
		{opencodeInput, "1: 1, 2, other: Shed\n2: 2", `{"answers":[["Hall","Attic, north","Shed"],["Attic, north"]]}`},
		{opencodeInput, `{"question_0":["Hall"],"question_1":{"other":"Shed"}}`, `invalid reply: 'question_1'`},
		{opencodeInput, "", `{"answers":[]}`},
		{`{"id":"que_1","sessionID":"s","questions":[{"question":"Which?",` + rooms + `}]}`, "1", `{"answers":[["Hall"]]}`},
		{kabooInput, "1: 2\n2: 1", `{"Which?":["Attic"],"First?":"Hall"}`},
		{`{"name":"ask","arguments":"{\"questions\":[{\"question\":\"Q\",\"options\":\"[\\\"a\\\"]\"}]}"}`, "1", `{"questions":[{"question":"Q","options":["a"]}],"answers":{"Q":"a"}}`},
	} {
		if got := replyTo(t, c.request, c.reply); !strings.HasPrefix(got, c.want) {
			t.Errorf("%q: got %s, want %s", c.reply, got, c.want)
		}
	}
	expectShown(t, codexInput, "First: Which?", "Last: Which?")
	expectShown(t, geminiInput, "A first name")
}

func TestNoKeyOfAQuestionIsDropped(t *testing.T) {
	for keys, want := range map[string]string{
		`"id":"a","isSecret":true`:                   `"isSecret" asks for a secret`,
		`"id":"a","is_secret":true,` + rooms:         `"is_secret"`,
		`"multi_select":true,` + rooms:               `"multi_select"`,
		`"multiple":"several",` + rooms:              `"multiple" must be true or false`,
		`"multiple":true,"multiple":false,` + rooms:  `"multiple" is given more than once`,
		`"multiSelect":false,"custom":true,` + rooms: `"multiSelect", "custom"`,
		`"isOther":true,` + rooms:                    `needs its "id"`,
		`"type":"slider"`:                            `"slider"`,
		`"type":"text",` + rooms:                     `takes neither`,
		`"custom":false`:                             `needs a list of "options"`,
		`"options":[{"label":"a","value":"b"}]`:      `options[0]: the key "value"`,
		`"options":[{"label":"a","description":[]}]`: `"description" must be a string`,
	} {
		expectRefusal(t, `{"questions":[{"question":"Q",`+keys+`}]}`, want)
	}
	expectRefusal(t, `{"multiSelect":true,"questions":[{"question":"Q",`+rooms+`}]}`, `"multiSelect"`)
	expectRefusal(t, `{"questions":[{"id":"a","question":"Q"},{"id":"a","question":"R"}]}`, `the "id" of an earlier one`)
	expectRefusal(t, `{"questions":[{"question":"Q",`+rooms+`},{"question":"Q",`+rooms+`}]}`, `the "question" of an earlier one`)
}
