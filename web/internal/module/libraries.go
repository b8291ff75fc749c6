package module

// libraries are the two that the module gets in a trimmed form. Nothing that judges is
// changed, and web/test/validate.test.ts holds the module to the command's verdicts.
var libraries = []library{goApp, jsonSchema}

// goApp loses its server and its encrypted state, and so net/http and most of crypto. Its engine
// only draws: it gets no routing, no stored state and no handlers on the window.
var goApp = library{
	path:    "github.com/maxence-charriere/go-app/v10",
	sum:     "h1:4JUSlVQ8zVIeL3acFJEpuerP6FLoEQWg6CUTtHcz7Ro=",
	folders: []string{"pkg/app", "pkg/errors"},
	omit:    []string{"pkg/app/http.go", "pkg/app/static.go", "pkg/app/wasm.go", "pkg/app/crypto.go"},
	edits: []edit{
		{"pkg/app/resource.go", `"net/http"`, ""},
		{"pkg/app/resource.go", "http.FileServer(http.Dir(directory))", "leftOut()"},
		{"pkg/app/resource.go", "http.Handler", "Handler string"},
		{"pkg/app/context.go", `"github.com/google/uuid"`, ""},
		{"pkg/app/context.go", "uuid.NewString()", "leftOut()"},
		{"pkg/app/state.go", `"github.com/google/uuid"`, ""},
		{"pkg/app/state.go", "uuid.NewString()", "leftOut()"},
		{"pkg/app/engine.go", "engine.initBrowser()", ""},
		{"pkg/app/engine.go", "e.page,", "nil,"},
		{"pkg/app/engine.go", "e.Navigate,", "nil,"},
		{"pkg/app/engine.go", "e.states.Observe,", "nil,"},
		{"pkg/app/engine.go", "e.states.Get,", "nil,"},
		{"pkg/app/engine.go", "e.states.Set,", "nil,"},
		{"pkg/app/engine.go", "e.states.Delete,", "nil,"},
	},
	add: map[string]string{"pkg/app/left_out.go": `package app

func leftOut() string { panic("this part of go-app is left out of askform's module") }

func encrypt(string, []byte) ([]byte, error) { panic(leftOut()) }
func decrypt(string, []byte) ([]byte, error) { panic(leftOut()) }
`},
}

const (
	xTextMessage = `"golang.org/x/text/message"`
	plainMessage = `"github.com/santhosh-tekuri/jsonschema/v6/message"`
)

// jsonSchema compiles a draft's metaschemas when they are first needed, and not all five
// at the start. It words its errors with fmt, and so without x/text's tables of languages:
// the validator reads those errors as data, and has its own words.
var jsonSchema = library{
	path:    "github.com/santhosh-tekuri/jsonschema/v6",
	sum:     "h1:1EYB5IzjZawrrnELUi78f9fPu57HuXjmddZPjrls/28=",
	folders: []string{".", "kind", "metaschemas/"},
	edits: []edit{
		{"draft.go", "func init() {", "func (needed *Draft) compileMetaschemas() {"},
		{"draft.go", "{Draft4, Draft6, Draft7, Draft2019, Draft2020}", "{needed}"},
		{"draft.go", "vocabs := d.activeVocabs(", "if d.draft.sch == nil { d.draft.compileMetaschemas() }; vocabs := d.activeVocabs("},
		{"kind/kind.go", xTextMessage, plainMessage},
		{"util.go", xTextMessage, plainMessage},
		{"validator.go", xTextMessage, plainMessage},
		{"output.go", xTextMessage, plainMessage},
		{"output.go", `"golang.org/x/text/language"`, ""},
		{"output.go", "message.NewPrinter(language.English)", "new(message.Printer)"},
	},
	add: map[string]string{"message/message.go": `package message

import "fmt"

type Printer struct{}

func (*Printer) Sprintf(format string, values ...any) string { return fmt.Sprintf(format, values...) }
`},
}
