// Package manifest is the format of dist/inline.json, which the build writes and from
// which package output puts an inline fragment together.
package manifest

// Inline holds code that is already minified, with its marks shortened. Each list is in order.
type Inline struct {
	// Script has the files of one bundle, with the names INSTANCE_ID, DRAFT_KEY and
	// PIECES to fill in.
	Script []Part
	// Pieces has the name of each piece's function in Script.
	Pieces []Part
	Styles []Part
	// Marks has the short name of each mark that the code uses.
	Marks map[string]string
}

// Part is code that a form needs only if its markup has one of the marks.
type Part struct {
	Marks []string
	Code  string
}
