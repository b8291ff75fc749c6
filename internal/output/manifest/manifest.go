// Package manifest is the format of dist/inline.json, which the build writes and from
// which package output puts a fragment together.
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
	// Assets is for a linked fragment.
	Assets Assets
}

// Assets names the script and the module of this build.
type Assets struct {
	// Build is the "v" in the module's URL.
	Build string
	// Integrity is the script's hash, for the attribute of that name. The script holds the module's.
	Integrity string
}

// Part is code that a form needs only if its markup has one of the marks.
type Part struct {
	Marks []string
	Code  string
}
