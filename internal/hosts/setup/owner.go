package setup

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// An owner is a user and a group. On Windows both are -1, and a file takes after its folder.
type owner struct{ user, group int }

const root = 0

func thisProcess() owner {
	return owner{os.Geteuid(), os.Getegid()}
}

// ownerFor gives whose a file is, or whose it is to be if it is new. What root makes in a person's
// folder is theirs, and so is all that it makes in their home.
func ownerFor(path string) owner {
	if info, err := os.Stat(path); err == nil {
		return ownerOf(info)
	}
	above := parentOf(path)
	if thisProcess().user != root || above == "" {
		return thisProcess()
	}
	inherited := ownerFor(above)
	if home, err := os.UserHomeDir(); err == nil && inherited.user == root && isWithin(above, home) {
		return ownerFor(home)
	}
	return inherited
}

// parentOf is "" for a root. Dir would resolve ".." without regard to linked folders.
func parentOf(path string) string {
	parent, name := filepath.Split(strings.TrimRight(filepath.ToSlash(path), "/"))
	if name == "" {
		return ""
	}
	return parent
}

// isWithin follows links, and is false unless both exist.
func isWithin(path, folder string) bool {
	path, pathErr := filepath.EvalSymlinks(path)
	folder, folderErr := filepath.EvalSymlinks(folder)
	relative, err := filepath.Rel(folder, path)
	return errors.Join(pathErr, folderErr, err) == nil && filepath.IsLocal(relative)
}

// hostWouldChangeOwners reports whether the host's command, run as this process, would take the
// file from its owner or group. It also leaves backups, logs and caches all over the home folder.
func hostWouldChangeOwners(path string) bool {
	home, err := os.UserHomeDir()
	return ownerFor(linkTarget(path)) != thisProcess() || err == nil && ownerFor(home).user != thisProcess().user
}

// makeFolders is [os.MkdirAll] with the owners of [ownerFor].
func makeFolders(path string) error {
	if path == "" || Exists(path) {
		return nil
	}
	if err := makeFolders(parentOf(path)); err != nil {
		return err
	}
	wanted := ownerFor(path)
	err := os.Mkdir(path, 0o700)
	if errors.Is(err, fs.ErrExist) && Exists(path) { // It ends in "..".
		return nil
	}
	if err != nil || wanted == thisProcess() {
		return err
	}
	return os.Lchown(path, wanted.user, wanted.group)
}

// giveOwnerOf gives a file the owner of the path that it is to take. One's own new file stays as it was made.
func giveOwnerOf(path string, file *os.File) error {
	wanted := ownerFor(path)
	info, err := file.Stat()
	if err != nil || ownerOf(info) == wanted || wanted == thisProcess() && !Exists(path) {
		return err
	}
	return file.Chown(wanted.user, wanted.group)
}
