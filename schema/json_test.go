package schema_test

import (
	"encoding/json"
	"errors"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/askform/askform/schema"
)

func TestHashID(t *testing.T) {
	// The id is what Python's hashlib and json.dumps(sort_keys=True) give.
	for _, spelling := range []string{"10", "10.0", "1e1"} {
		value, err := schema.ParseJSON(`{"title": "Zürich 🙂 <\"q\">\u007f\n", "fields": [{"type": "number", "id": "n",
			"text": "N", "minimum": 0.5, "maximum": ` + spelling + `, "required": true, "default": null}]}`)
		if err != nil {
			t.Fatal(err)
		}
		if got := schema.HashID(value.(schema.Object)); got != "166e6da22733" {
			t.Errorf("with %s: got %s", spelling, got)
		}
	}
}

const seed = `{"a":[1,-0.5e+3,true,false,null,{}],"b\u00e9\"\\":"x\n\ud83d\ude42","c":{"d":[[]],"\/\b\f\r\t":0}}`

// agree compares the two parsers, and reports whether the text is JSON.
func agree(t *testing.T, text string) bool {
	t.Helper()
	value, err := schema.ParseJSON(text)
	if syntax, ok := errors.AsType[*schema.SyntaxError](err); ok && syntax.TooLarge {
		return false
	}
	if (err == nil) != json.Valid([]byte(text)) {
		t.Fatalf("%q: got error %v", text, err)
	}
	if err == nil && !reflect.DeepEqual(standard(t, schema.FormatJSON(value)), standard(t, text)) {
		t.Fatalf("%q came back as %s", text, schema.FormatJSON(value))
	}
	return err == nil
}

func FuzzParseJSON(f *testing.F) {
	f.Add([]byte(seed))
	f.Add([]byte("\xff\xfe[\x001\x00]\x00"))
	f.Fuzz(func(t *testing.T, data []byte) {
		if text, err := schema.DecodeText(data); err == nil && !strings.HasPrefix(strings.TrimSpace(text), "```") {
			agree(t, text)
		}
	})
}

func TestParseAgreesWithTheStandardLibrary(t *testing.T) {
	const alphabet = "{}[]\",:\\ \n-+.eE019tfnu"
	random := rand.New(rand.NewPCG(1, 2))
	accepted := 0
	for range 20000 {
		text := seed
		for range 1 + random.IntN(2) {
			at := random.IntN(len(text))
			text = text[:at] + strings.Repeat(string(alphabet[random.IntN(len(alphabet))]), random.IntN(2)) + text[at+random.IntN(2):]
		}
		if agree(t, text) {
			accepted++
		}
	}
	if accepted < 1000 {
		t.Errorf("only %d inputs were valid", accepted)
	}
}

func standard(t *testing.T, text string) (value any) {
	t.Helper()
	decoder := json.NewDecoder(strings.NewReader(text))
	decoder.UseNumber()
	if err := decoder.Decode(&value); err != nil {
		t.Fatal(err)
	}
	return value
}

func TestSyntaxErrorsNameTheirPlace(t *testing.T) {
	for text, want := range map[string]string{
		"":                              "line 1, column 1: expected a value, but the text ends",
		"{\"é\": 1,\r\n  }":             "line 1, column 8: JSON takes no trailing comma before '}'",
		"[1, 2 , ]":                     "line 1, column 7: JSON takes no trailing comma before ']'",
		"[1, // one\n2]":                "line 1, column 5: expected a value, but found '/': JSON takes no comments",
		"{} /* done */":                 "line 1, column 4: expected nothing after the JSON, but found '/': JSON takes no comments",
		"{“a”: 1}":                      "line 1, column 2: expected a key in double quotes, but found '“': JSON takes straight double quotes, not curly quotes",
		`{"a": "b”}`:                    "line 1, column 11: expected a closing quote, but the text ends: JSON takes straight double quotes, not curly quotes",
		`["“a”" 1]`:                     "line 1, column 8: expected ',' or ']', but found '1'",
		"{'a': 1}":                      `line 1, column 2: expected a key in double quotes, but found '\'': JSON takes double quotes, not single quotes`,
		"{\"é\" 1}":                     "line 1, column 6: expected ':', but found '1'",
		"[\"a\n  ]":                     `line 1, column 4: expected a closing quote (a line break in a string is written \n), but found '\n'`,
		"[1. \n]":                       "line 1, column 4: expected a digit, but found ' '",
		"[1] x":                         "line 1, column 5: expected nothing after the JSON, but found 'x'",
		`["C:\q"]`:                      `line 1, column 2: this string has an unknown escape (a backslash is written \\)`,
		"```json\n{\n\"a\": tru}\n```":  "line 3, column 6: expected a value, but found 't'",
		strings.Repeat("[", 33) + "1]]": "line 1, column 34: values nest more than 32 deep",
	} {
		if _, err := schema.ParseJSON(text); err == nil || err.Error() != want {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}

func TestObjectKeepsOrderAndDigits(t *testing.T) {
	const text = `{"z":1.50,"a":{"9":9007199254740993,"1":"\u001b[2J\u009b"}}`
	var object schema.Object
	if err := json.Unmarshal([]byte(text), &object); err != nil {
		t.Fatal(err)
	}
	if got, err := json.Marshal(object); err != nil || string(got) != text {
		t.Errorf("got %s, %v", got, err)
	}
}

func TestDecodeText(t *testing.T) {
	const text = "{\"é\":\"🙂\"}"
	encode := func(s string, littleEndian bool) (data []byte) {
		for _, unit := range utf16.Encode([]rune(s)) {
			if littleEndian {
				unit = unit<<8 | unit>>8
			}
			data = append(data, byte(unit>>8), byte(unit))
		}
		return data
	}
	for i, data := range [][]byte{
		[]byte(text), []byte("\ufeff" + text),
		encode("\ufeff"+text, true), encode("\ufeff"+text, false),
	} {
		if got, err := schema.DecodeText(data); got != text || err != nil {
			t.Errorf("encoding %d: got %q, %v", i, got, err)
		}
	}

	_, err := schema.DecodeText([]byte("{\n\"Z\xfcrich\"}"))
	if syntax, ok := errors.AsType[*schema.SyntaxError](err); !ok || syntax.Line != 2 || !strings.Contains(syntax.Reason, "0xFC") {
		t.Errorf("Windows-1252: got %v", err)
	}
	for _, littleEndian := range []bool{true, false} {
		_, err := schema.DecodeText(encode(text, littleEndian))
		if err == nil || !strings.Contains(err.Error(), "save the text as UTF-8") {
			t.Errorf("UTF-16 with no mark: got %v", err)
		}
	}
	if _, err := schema.DecodeText(encode("\ufeff"+text, true)[:5]); err == nil {
		t.Error("half a UTF-16 unit was accepted")
	}
}
