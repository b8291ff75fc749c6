package module

// goApp is the one library that the module gets in a trimmed form. It loses its server and its
// encrypted state, and so net/http and most of crypto. Its engine only draws: it gets no routing,
// no stored state and no handlers on the window.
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
