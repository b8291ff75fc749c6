package module

import (
	"os"
	"strings"
	"testing"
)

func TestTheModuleAsksForNoSentenceThatIsLeftOut(t *testing.T) {
	t.Chdir("../../..")
	const files = `{{if and .Module .Module.Main}}{{range .GoFiles}}{{$.Dir}}/{{.}}{{"\n"}}{{end}}{{end}}`
	speakers := 0
	for name := range strings.Lines(string(must(goCommand("off", "list", "-deps", "-f", files, "./wasm"))(t))) {
		source := string(must(os.ReadFile(strings.TrimSpace(name)))(t))
		speakers += strings.Count(source, `Say("hint.`)
		for _, prefix := range unspoken {
			if strings.Contains(source, `"`+prefix) {
				t.Errorf("%s has a key that begins %q, and the module's catalogues have none", strings.TrimSpace(name), prefix)
			}
		}
	}
	if speakers == 0 {
		t.Error("no key was found at all")
	}
}
