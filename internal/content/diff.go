package content

import "cmp"

// DiffFile is what a diff says of one file.
type DiffFile struct {
	// Path is the file's name, with no quotes and no prefix such as "b/", or "" if the diff gives none.
	// OldPath is the same, unless the file is renamed or copied. Neither has been through [Exact].
	Path, OldPath string
	Status        FileStatus
	Binary        bool
	Hunks         []Hunk
	// OldID and NewID are git's hashes of the file before and after, or "" if the diff gives none.
	OldID, NewID string
}

// FileStatus is what a diff does to a file as a whole.
type FileStatus int

// The statuses. A renamed or copied file may have hunks too.
const (
	Modified FileStatus = iota
	Created
	Deleted
	Renamed
	Copied
)

// Hunk is a run of lines from one place in a file.
type Hunk struct {
	// Lines is a part of its node's Lines. The first is the "@@" heading, if there is one.
	Lines []Line
	// Signs counts the characters before a line's code: one, or in a merge one for each parent.
	Signs int
}

// title names the file for a person.
func (f *DiffFile) title() string {
	if f.OldPath == f.Path {
		return Exact(f.Path)
	}
	return Exact(f.OldPath + " → " + f.Path)
}

// Tally counts the lines that a file's diff adds and removes.
func (n Node) Tally() (added, removed int) {
	for _, line := range n.Lines {
		if line.Change == Added {
			added++
		}
		if line.Change == Removed {
			removed++
		}
	}
	return added, removed
}

// InFile is the line's number in the file as it will be, or for a removed line as it was.
func (l Line) InFile() int { return cmp.Or(l.New, l.Old) }

// Place is where a line of a diff lies. Its Path or its Line may be unknown, and so zero.
type Place struct {
	File *DiffFile
	Path string // the name of the file in which Line is counted
	Line int    // as [Line.InFile] gives it
	// IsRemoved marks a line that only the old file has.
	IsRemoved bool
}

// Places returns the place of each line of d that is in a file of a diff, by its number in the source.
func (d *Document) Places() map[int]Place {
	places := map[int]Place{}
	Each(d.Blocks, func(n *Node) {
		if n.File == nil {
			return
		}
		for _, line := range n.Lines {
			place := Place{File: n.File, Path: n.File.Path, Line: line.InFile()}
			if line.Change == Removed {
				place.Path, place.IsRemoved = n.File.OldPath, true
			}
			places[line.Number] = place
		}
	})
	return places
}
