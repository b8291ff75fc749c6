// Package git gets a diff from git, and lets it do nothing else.
//
// A repository's settings can name programs for git to run, and bend what it prints. So git reads
// them only to say where things are. The diff is made in a folder of askform's own, with no
// settings, which borrows the repository's objects and has a copy of its index.
//
// No error holds anything that git printed, since an error may reach a model.
package git

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"slices"
	"strings"
	"time"
)

// The errors that a caller may tell apart.
var (
	ErrNoRepository = errors.New("the folder is not in a git repository")
	ErrNoChange     = errors.New("there is no change to review")
	ErrTooLarge     = fmt.Errorf("the diff is larger than %d MiB: name fewer paths, or a shorter range", largest>>20)
)

var (
	errNoGit   = errors.New("git is not installed, or is not on the PATH")
	errForeign = errors.New("the repository is another user's, and git's safe.directory does not list it")
	errSlow    = fmt.Errorf("git took more than %s", patience)
	errFailed  = errors.New("git cannot read the repository: it may be damaged, or a partial clone that lacks a file")
)

const (
	largest  = 3 << 20 // of any output; it leaves room in a form for JSON's escapes
	patience = 60 * time.Second
)

// runner runs git in a folder.
type runner struct {
	folder   string
	env      []string
	settings []string // each as KEY=VALUE
}

// keptVariables are those of git's own that only say where it is installed, and where its user's settings are.
var keptVariables = []string{
	"GIT_EXEC_PATH", "GIT_CEILING_DIRECTORIES", "GIT_CONFIG_GLOBAL", "GIT_CONFIG_SYSTEM", "GIT_CONFIG_NOSYSTEM",
}

func runnerIn(folder string) runner {
	env := slices.DeleteFunc(os.Environ(), func(variable string) bool {
		name, _, _ := strings.Cut(strings.ToUpper(variable), "=")
		return strings.HasPrefix(name, "GIT_") && !slices.Contains(keptVariables, name)
	})
	env = append(env, "LC_ALL=C", "GIT_OPTIONAL_LOCKS=0", "GIT_NO_REPLACE_OBJECTS=1")
	// A partial clone would fetch what it lacks. A git too old for the first is left with no way to.
	env = append(env, "GIT_NO_LAZY_FETCH=1", "GIT_ALLOW_PROTOCOL=")
	return runner{folder: folder, env: env, settings: []string{"core.fsmonitor="}}
}

// run gives errFailed if git ends with an error.
func (r runner) run(input string, args ...string) (string, error) {
	ctx, stop := context.WithTimeout(context.Background(), patience)
	defer stop()
	options := []string{"--no-pager"}
	for _, setting := range r.settings {
		options = append(options, "-c", setting)
	}
	cmd := exec.CommandContext(ctx, "git", append(options, args...)...)
	output, complaints := &bounded{}, &bounded{}
	cmd.Dir, cmd.Env, cmd.WaitDelay = r.folder, r.env, time.Second
	cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader(input), output, complaints
	err := cmd.Run()
	switch {
	case output.isFull:
		return "", ErrTooLarge
	case err == nil:
		return output.kept.String(), nil
	case errors.Is(err, exec.ErrNotFound), errors.Is(err, exec.ErrDot):
		return "", errNoGit
	case ctx.Err() != nil:
		return "", errSlow
	case strings.HasPrefix(complaints.kept.String(), "fatal: not a git repository"):
		return "", ErrNoRepository
	case strings.HasPrefix(complaints.kept.String(), "fatal: detected dubious ownership"):
		return "", errForeign
	}
	return "", errFailed
}

// line is [runner.run] for an output of one line.
func (r runner) line(args ...string) (string, error) {
	output, err := r.run("", args...)
	return strings.TrimSuffix(output, "\n"), err
}

// bounded fails once it has had too much, which closes the pipe and so ends git.
type bounded struct {
	kept   bytes.Buffer
	isFull bool
}

func (b *bounded) Write(data []byte) (int, error) {
	if b.kept.Len()+len(data) > largest {
		b.isFull = true
		return 0, io.ErrShortWrite
	}
	return b.kept.Write(data)
}
