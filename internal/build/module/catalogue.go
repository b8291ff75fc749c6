package module

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// unspoken are the beginnings of keys that the module has no use for. A test holds its sources to that.
var unspoken = []string{"inbox.", "terminal."}

// writeOverlay writes each catalogue of package words into folder, without those keys and without
// comments. It returns the path of a file for go build's -overlay, which embeds these in their place.
func writeOverlay(folder string) (string, error) {
	originals, err := filepath.Glob("internal/words/*.txt")
	if err != nil {
		return "", err
	}
	files, replacements := map[string]string{}, map[string]string{}
	for _, original := range originals {
		text, err := os.ReadFile(original)
		if err != nil {
			return "", err
		}
		name := filepath.Base(original)
		files[name], replacements[original] = strings.Join(essence(name, text), "\n"), filepath.Join(folder, name)
	}
	overlay, err := json.Marshal(map[string]any{"Replace": replacements})
	if err != nil {
		return "", err
	}
	files["overlay.json"] = string(overlay)
	return filepath.Join(folder, "overlay.json"), writeFiles(folder, files)
}

// isIdle reports whether a line of a catalogue is blank, a comment or unspoken.
func isIdle(line string) bool {
	begins := func(prefix string) bool { return strings.HasPrefix(line, prefix) }
	return line == "" || line[0] == '#' || slices.ContainsFunc(unspoken, begins)
}
