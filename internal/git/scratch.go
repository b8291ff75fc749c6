package git

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

var errNoScratch = errors.New("a copy of git's index cannot be made in the folder for temporary files")

// diskSettings say how files lie on this disk. Without them, an unchanged file could look changed.
const diskSettings = `^core\.(autocrlf|eol|filemode|symlinks|ignorecase|precomposeunicode|trustctime|checkstat)$`

// inScratch runs git with a repository of its own, which is removed afterwards. Whatever git writes
// goes there, and no filter, driver, hook or remote is defined in it.
func (r *Repository) inScratch(work func(git runner) (string, error)) (string, error) {
	folder, err := os.MkdirTemp("", "askform-git")
	if err != nil {
		return "", errNoScratch
	}
	defer os.RemoveAll(folder) //nolint:errcheck // The system clears its temporary files too.
	if r.furnish(folder) != nil {
		return "", errNoScratch
	}
	found, err := r.own.run("", "config", "--null", "--get-regexp", diskSettings)
	if err != nil && !errors.Is(err, errFailed) { // That is how it says that there are none.
		return "", err
	}
	git := runner{folder: r.own.folder}
	for setting := range strings.FieldsFuncSeq(found, isNull) {
		git.settings = append(git.settings, strings.Replace(setting, "\n", "=", 1))
	}
	git.env = slices.Concat(r.own.env, []string{
		"GIT_DIR=" + folder, "GIT_WORK_TREE=" + r.Top, "HOME=" + folder, "XDG_CONFIG_HOME=" + folder,
		"GIT_CONFIG_GLOBAL=" + filepath.Join(folder, "none"), "GIT_CONFIG_NOSYSTEM=1", "GIT_ATTR_NOSYSTEM=1",
	})
	return work(git)
}

func isNull(r rune) bool { return r == 0 }

func (r *Repository) furnish(folder string) error {
	for _, name := range []string{"refs", "info", "objects/info"} {
		if err := os.MkdirAll(filepath.Join(folder, name), 0o700); err != nil {
			return err
		}
	}
	write := func(name, text string) error { return os.WriteFile(filepath.Join(folder, name), []byte(text), 0o600) }
	failures := []error{
		write("HEAD", "ref: refs/heads/none\n"),
		write("config", "[core]\nrepositoryformatversion = 1\n[extensions]\nobjectformat = "+r.objectFormat+"\n"),
		write("objects/info/alternates", r.objects+"\n"),
		copyFile(r.attributes, filepath.Join(folder, "info/attributes")),
		copyFile(r.index, filepath.Join(folder, "index")),
	}
	beside, err := os.ReadDir(filepath.Dir(r.index))
	for _, entry := range beside {
		if name := entry.Name(); strings.HasPrefix(name, "sharedindex.") { // The rest of a split index.
			failures = append(failures, copyFile(filepath.Join(filepath.Dir(r.index), name), filepath.Join(folder, name)))
		}
	}
	return errors.Join(append(failures, err)...)
}

// copyFile passes over a file that is not there. It keeps the time, by which git knows which entries
// of an index were made too soon after a change to be trusted.
func copyFile(from, to string) error {
	info, err := os.Stat(from)
	if errors.Is(err, fs.ErrNotExist) || err == nil && !info.Mode().IsRegular() {
		return nil
	}
	if err != nil {
		return err
	}
	data, err := os.ReadFile(from)
	if err != nil {
		return err
	}
	return errors.Join(os.WriteFile(to, data, 0o600), os.Chtimes(to, info.ModTime(), info.ModTime()))
}
