//go:build unix

package hosts

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"syscall"
	"testing"
)

type owner struct{ user, group int }

const root = 0

// someoneElse is as far from this process as it can give a file: another user for root, and otherwise another group.
func someoneElse() owner {
	if os.Geteuid() == root {
		return owner{4242, 4243}
	}
	groups, _ := os.Getgroups()
	groups = slices.DeleteFunc(groups, func(group int) bool { return group == os.Getegid() })
	return owner{os.Geteuid(), append(groups, os.Getegid())[0]}
}

// owners goes by path, and has the folders too.
func (m machine) owners() map[string]owner {
	found := map[string]owner{}
	m.must(filepath.WalkDir(m.home, func(path string, _ fs.DirEntry, _ error) error {
		info, err := os.Lstat(path)
		if err == nil {
			stat := info.Sys().(*syscall.Stat_t)
			found[path] = owner{int(stat.Uid), int(stat.Gid)}
		}
		return err
	}))
	return found
}

func TestFilesStayThePersonsAndNewOnesAreTheirs(t *testing.T) {
	person := someoneElse()
	for name, content := range map[string]files{
		"an empty home": nil,
		"settings":      {claudeState: "{}", claudeRules: "{}", codexConfig: "a = 1\n", opencodeJSONC: "{}"},
	} {
		t.Run(name, func(t *testing.T) {
			m := newMachine(t, content)
			for path := range m.owners() {
				m.must(os.Chown(path, person.user, person.group))
			}
			before := m.owners()
			// As the real ones do, they replace the file, and leave others about.
			for _, file := range []string{claudeState, codexConfig, opencodeJSONC} {
				m.host(hostOf(file), `cd "$HOME"; /bin/cp `+file+` backup; /bin/mv backup `+file+`; : > log`)
			}
			for _, remove := range []bool{false, true} {
				for _, host := range WithSetup() {
					m.setup(options{Host: host, Remove: remove})
				}
				for path, got := range m.owners() {
					_, old := before[path]
					if got.user != person.user || got != person && (old || os.Geteuid() == root) {
						t.Errorf("%s belongs to %v", path, got)
					}
				}
			}
		})
	}
}

// An earlier run as root may have left such a folder.
func TestANewFileInAFolderOfRootsIsStillThePersons(t *testing.T) {
	m, person := newMachine(t, files{codexConfig: ""}), someoneElse()
	m.must(os.Chown(m.home, person.user, person.group))
	m.setup(options{Host: "codex"})
	owners := m.owners()
	if got := owners[m.path(".codex/skills/askform/SKILL.md")]; got.user != person.user {
		t.Errorf("the skill belongs to %v", got)
	}
	if got := owners[m.path(codexConfig)]; got.user != os.Geteuid() {
		t.Errorf("the file that was there now belongs to %v", got)
	}
}
