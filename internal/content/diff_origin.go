package content

import (
	"path"
	"slices"
	"strings"
)

// Origin says who writes a file.
type Origin int

// The origins. The last two are a tool's work, which a reviewer seldom reads.
const (
	Handwritten Origin = iota
	LockFile
	Generated
)

var (
	lockNames = []string{
		"go.sum", "go.work.sum", "package-lock.json", "npm-shrinkwrap.json", "pnpm-lock.yaml", "packages.lock.json",
		"Package.resolved", "pylock.toml",
	}
	lockEndings      = []string{".lock", ".lockb", ".lockfile", ".lock.hcl"}
	generatedEndings = []string{
		".min.js", ".min.mjs", ".min.css", ".js.map", ".mjs.map", ".css.map",
		".pb.go", ".pb.cc", ".pb.h", "_pb2.py", "_pb2_grpc.py", ".g.dart", ".freezed.dart",
	}
)

// markedWithin is how many of a file's first lines may say that it is generated.
const markedWithin = 5

// Origin goes by the name of a diff's file, and by its first lines where the diff shows them.
func (n Node) Origin() Origin {
	if n.File == nil {
		return Handwritten
	}
	name := path.Base(n.File.Path)
	ends := func(ending string) bool { return strings.HasSuffix(name, ending) }
	switch {
	case slices.Contains(lockNames, name), slices.ContainsFunc(lockEndings, ends):
		return LockFile
	case slices.ContainsFunc(generatedEndings, ends), slices.ContainsFunc(n.Lines, n.File.isGeneratorsMark):
		return Generated
	}
	return Handwritten
}

// isGeneratorsMark takes no mark that the change itself puts on an old file, or takes off one.
func (f *DiffFile) isGeneratorsMark(line Line) bool {
	stays := line.Change == Kept || f.Status == Created || f.Status == Deleted
	if !stays || line.InFile() == 0 || line.InFile() > markedWithin {
		return false
	}
	text := strings.ToLower(line.Text)
	return strings.Contains(text, "@generated") ||
		strings.Contains(text, "generated") && strings.Contains(text, "do not edit")
}
