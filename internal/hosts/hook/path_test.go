//go:build unix

package hook

import (
	"os"
	"path/filepath"
	"testing"
)

func TestARealPathFollowsEveryLink(t *testing.T) {
	root, err := filepath.EvalSymlinks(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	if err := os.MkdirAll(root+"/far/deep", 0o700); err != nil {
		t.Fatal(err)
	}
	for name, target := range map[string]string{
		"out": "far/deep", "dangling": root + "/far/none", "twice": "dangling",
		"up": "out/../beside", "circle": "circle",
	} {
		if err := os.Symlink(target, filepath.Join(root, name)); err != nil {
			t.Fatal(err)
		}
	}
	for path, want := range map[string]string{
		"far/deep": "far/deep", "new/a": "new/a", "out": "far/deep", "out/new/a": "far/deep/new/a",
		"dangling": "far/none", "twice/a": "far/none/a", "up": "far/beside", "circle/a": "circle/a",
	} {
		if got := realPath(filepath.Join(root, path)); got != filepath.Join(root, want) {
			t.Errorf("%s leads to %s, and not to %s", path, got, want)
		}
	}
}
