package content

import (
	"cmp"
	"strings"
)

// diffHeader is what the lines before a file's first hunk say. Any of it may be missing.
type diffHeader struct {
	status FileStatus
	binary bool
	hashes string // as in "1a2b..3c4d"

	command string   // the line that [diffText.isCommand] knows
	path    string   // from a line that has the path alone
	git     namePair // from "diff --git"
	pair    namePair // from "---" and "+++", or from "Binary files"
	moved   namePair // from the lines of a rename or a copy, which have no prefixes
}

// readHeader reads from the line start, and gives the line that follows the header.
func (t diffText) readHeader(start int) (h diffHeader, end int) {
	i := start
	if t.isIndex(i) {
		h.readIndex(t[i])
		i = t.find(i+2, len(t), func(i int) bool { return !t.begins(i, "RCS file: ", "retrieving revision ") })
	}
	if t.isCommand(i) {
		h.readCommand(t[i])
		i++
	}
	for ; t.isFact(i) && !h.isAnotherBinary(t[i]); i++ {
		h.readFact(t[i])
		if t[i] == binaryPatch {
			return h, t.binaryPatchEnd(i + 1)
		}
	}
	// A merge may name the file in each of its parents.
	for h.command != "" && t.begins(i, "--- ") && t.begins(i+1, "--- ") {
		i++
	}
	if t.isNamePair(i) && !h.binary {
		h.readPair(t[i], t[i+1])
		i += 2
	}
	return h, i
}

// binaryPatchEnd passes the patch that does a change and the one that undoes it. A blank line ends each.
func (t diffText) binaryPatchEnd(i int) int {
	end := i
	for t.begins(i, "literal ", "delta ") {
		end = t.find(i+1, len(t), func(i int) bool { return t[i] == "" || strings.Contains(t[i], " ") })
		i = end + 1
	}
	return end
}

// isAnotherBinary is for "diff -r", which gives each binary file one line and no other header.
func (h *diffHeader) isAnotherBinary(line string) bool {
	return h.binary && strings.HasPrefix(line, "Binary files ")
}

func (h *diffHeader) readIndex(line string) {
	name, isDeleted := strings.CutSuffix(strings.TrimPrefix(line, "Index: "), " (deleted)")
	h.path = name
	if isDeleted {
		h.status = Deleted
	}
}

func (h *diffHeader) readCommand(line string) {
	h.command = line
	if names, found := strings.CutPrefix(line, gitCommand); found {
		h.git = splitGitNames(names)
	}
	for _, command := range pathCommands {
		if name, found := strings.CutPrefix(line, command); found {
			h.path = unquote(name)
		}
	}
	switch {
	case strings.HasPrefix(line, "*** Add "):
		h.status = Created
	case strings.HasPrefix(line, "*** Delete "):
		h.status = Deleted
	}
}

func (h *diffHeader) readFact(line string) {
	after := func(prefix string) string { return unquote(line[len(prefix):]) }
	switch {
	case strings.HasPrefix(line, "index "):
		h.hashes, _, _ = strings.Cut(line[len("index "):], " ")
	case strings.HasPrefix(line, "new file "):
		h.status = Created
	case strings.HasPrefix(line, "deleted file "):
		h.status = Deleted
	case strings.HasPrefix(line, "rename from "):
		h.moved.from = after("rename from ")
	case strings.HasPrefix(line, "rename to "):
		h.moved.to = after("rename to ")
	case strings.HasPrefix(line, "*** Move to: "):
		h.moved.to = after("*** Move to: ")
	case strings.HasPrefix(line, "copy from "):
		h.status, h.moved.from = Copied, after("copy from ")
	case strings.HasPrefix(line, "copy to "):
		h.status, h.moved.to = Copied, after("copy to ")
	case strings.HasPrefix(line, "Binary files ") && h.command == "":
		h.binary, h.pair = true, splitBinaryNames(line)
	case strings.HasPrefix(line, "Binary file "):
		h.binary, h.path = true, strings.TrimSuffix(after("Binary file "), " has changed")
	case hasAnyPrefix(line, binaryPatch, "Binary files ", "Cannot display: "):
		h.binary = true
	}
}

func (h *diffHeader) readPair(minus, plus string) {
	from, fromStamp := readNameLine(minus)
	to, toStamp := readNameLine(plus)
	h.pair = namePair{from, to}
	switch wasAbsent, willBeAbsent := isAbsent(from, fromStamp), isAbsent(to, toStamp); {
	case wasAbsent && !willBeAbsent:
		h.status = Created
	case willBeAbsent && !wasAbsent:
		h.status = Deleted
	}
}

func (h *diffHeader) file() *DiffFile {
	paths := h.paths()
	f := &DiffFile{Status: h.status, Binary: h.binary, Path: cmp.Or(h.moved.to, paths.to)}
	f.OldPath = cmp.Or(h.moved.from, paths.from, f.Path)
	f.OldID, f.NewID, _ = strings.Cut(h.hashes, "..")
	if f.Status == Modified && f.OldPath != f.Path {
		f.Status = Renamed
	}
	return f
}

// paths takes the prefixes off the header's names. Only the two together show what is a prefix.
func (h *diffHeader) paths() namePair {
	names := h.names()
	same := func(path string) namePair { return namePair{path, path} }
	unprefixed, hasPrefixes := names.withoutGitPrefixes()
	shared := names.sharedPath()
	isGit := strings.HasPrefix(h.command, gitCommand)
	// diff prints a command, or a line for a binary file, only while it walks two folders.
	isOfFolders := !isGit && h.path == "" && (h.command != "" || h.binary)
	switch {
	case names == namePair{}, h.path != "" && spells(names.to, h.path):
		return same(h.path)
	case names.to == noFile:
		return same(cmp.Or(h.path, strings.TrimPrefix(names.from, "a/")))
	case names.from == noFile:
		return same(strings.TrimPrefix(names.to, "b/"))
	case isOfFolders && shared != "":
		return same(shared)
	case hasPrefixes:
		return unprefixed
	case h.command != "" && shared != "", names == namePair{"old/" + shared, "new/" + shared}:
		return same(shared)
	}
	return same(names.to) // The other is a copy to compare with, such as "main.go.orig".
}

// names prefers the pair, which is never ambiguous. Git's command has the name that "/dev/null" stands in for.
func (h *diffHeader) names() namePair {
	switch h.pair {
	case namePair{}, namePair{noFile, h.git.to}, namePair{h.git.from, noFile}:
		return h.git
	}
	return h.pair
}

// onlyNames reports whether a line of the header says nothing that the file's title does not.
func (h *diffHeader) onlyNames(line string, f *DiffFile) bool {
	hashes, isHashes := strings.CutPrefix(line, "index ")
	switch {
	case f.Path == "":
		return false
	case isHashes:
		return strings.Trim(hashes, hexDigits+"., ") == ""
	case strings.HasPrefix(line, gitCommand):
		return spells(h.git.from, f.OldPath) && spells(h.git.to, f.Path)
	case strings.HasPrefix(line, "--- "):
		name, stamp := readNameLine(line)
		return stamp == "" && spells(name, f.OldPath)
	case strings.HasPrefix(line, "+++ "):
		name, stamp := readNameLine(line)
		return stamp == "" && spells(name, f.Path)
	case strings.HasPrefix(line, "Index: "):
		return line[len("Index: "):] == f.Path
	}
	return strings.Trim(line, "=") == ""
}
