package words

import "embed"

// files has a catalogue for each language, named for its tag.
//
//go:embed *.txt
var files embed.FS
