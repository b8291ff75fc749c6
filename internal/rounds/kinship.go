package rounds

import (
	"github.com/askform/askform/internal/content"
	"github.com/askform/askform/schema"
)

// Kinship is how near one content is to being a version of another.
type Kinship int

// The kinships.
const (
	Unrelated Kinship = iota // diffs with no file in common
	Related
	SameBase // diffs that change a file from the same version of it
)

// KinshipOf compares two contents.
func KinshipOf(was, is schema.Content) Kinship {
	old, now := basesOf(was), basesOf(is)
	if len(old) == 0 || len(now) == 0 {
		return Related
	}
	kinship := Unrelated
	for path, base := range now {
		oldBase, isShared := old[path]
		if isShared && base != "" && base == oldBase {
			return SameBase
		}
		if isShared {
			kinship = Related
		}
	}
	return kinship
}

// basesOf gives the hash from which each file of a diff is changed, by its path. A plan that quotes a diff has none.
func basesOf(c schema.Content) map[string]string {
	bases := map[string]string{}
	for _, block := range content.Parse(c.Name, c.Text).Blocks {
		if block.Kind != content.Diff {
			return nil
		}
		if block.File != nil {
			bases[block.File.Path] = block.File.OldID
		}
	}
	return bases
}
