// Package home finds the folder where askform keeps what it stores.
package home

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
)

// Folder returns chosen, or else $ASKFORM_HOME, or else "askform" in the user's state folder.
func Folder(chosen string) (string, error) {
	for _, home := range []string{chosen, os.Getenv("ASKFORM_HOME")} {
		if home != "" {
			return filepath.Abs(home)
		}
	}
	state, err := stateFolder()
	if err != nil {
		return "", fmt.Errorf("no folder to keep things in: set ASKFORM_HOME (%w)", err)
	}
	return filepath.Join(state, "askform"), nil
}

func stateFolder() (string, error) {
	switch state := os.Getenv("XDG_STATE_HOME"); {
	case runtime.GOOS == "windows":
		return os.UserCacheDir() // %LocalAppData%, which does not roam.
	case runtime.GOOS == "darwin":
		return os.UserConfigDir()
	case filepath.IsAbs(state):
		return state, nil
	}
	home, err := os.UserHomeDir()
	return filepath.Join(home, ".local", "state"), err
}
