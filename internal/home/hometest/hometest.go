// Package hometest keeps tests out of the folders of whoever runs them.
package hometest

import (
	"encoding/json"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

// Run is for a TestMain. It runs the tests as a user who has no settings and has stored nothing.
func Run(m *testing.M) {
	folder, err := os.MkdirTemp("", "askform-user")
	if err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(folder) //nolint:errcheck // A stray temporary folder does no harm.

	variables := goFolders()
	for _, name := range []string{"HOME", "XDG_CONFIG_HOME", "XDG_STATE_HOME", "AppData", "LocalAppData"} {
		variables[name] = filepath.Join(folder, name)
	}
	variables["ASKFORM_HOME"], variables["ASKFORM_ASSETS"] = "", ""
	for name, value := range variables {
		if err := os.Setenv(name, value); err != nil {
			panic(err) // The names are this file's own.
		}
	}
	m.Run()
}

// goFolders has the variables that keep the go command, which some tests run, with its settings and caches.
func goFolders() map[string]string {
	variables := map[string]string{}
	listed, _ := exec.Command("go", "env", "-json", "GOENV", "GOPATH", "GOCACHE").Output()
	_ = json.Unmarshal(listed, &variables) // Without the command there is nothing to keep.
	return variables
}
