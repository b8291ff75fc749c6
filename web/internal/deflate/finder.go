package deflate

const (
	window        = 1 << 15
	shortestMatch = 3
	longestMatch  = 258
	deepestSearch = 100
	hashBits      = 16
)

// finder keeps the places in the window as binary trees, sorted by the text that follows each,
// with the newest at the root. There is a tree for each hash of a place's first bytes.
type finder struct {
	data []byte
	at   int
	// A place is stored with window added, so that 0 is always too far back.
	roots           [1 << hashBits]int
	lesser, greater [window]int
}

func newFinder(data []byte) *finder { return &finder{data: data} }

// next returns the matches at each of the next n places: ever longer, and ever further back.
func (f *finder) next(n int) [][]step {
	matches := make([][]step, n)
	all := make([]step, 0, 4*n)
	for i := range matches {
		before := len(all)
		all = f.insert(all)
		matches[i] = all[before:]
		f.at++
	}
	return matches
}

// insert makes the current place a root, by splitting the old tree along the path of a search for it.
// It appends the matches that it meets.
func (f *finder) insert(found []step) []step {
	text := f.data[f.at:min(f.at+longestMatch, len(f.data))]
	if len(text) < shortestMatch {
		return found
	}
	root := &f.roots[(uint32(text[0])<<16|uint32(text[1])<<8|uint32(text[2]))*0x9e3779b1>>(32-hashBits)]
	node := *root
	*root = f.at + window

	lesser, greater := &f.lesser[f.at%window], &f.greater[f.at%window] // The links that are yet to be filled.
	sharedWithLesser, sharedWithGreater, longest := 0, 0, shortestMatch-1
	for depth := 0; node > f.at && depth < deepestSearch; depth++ {
		earlier, slot := f.data[node-window:], node%window
		shared := min(sharedWithLesser, sharedWithGreater)
		for shared < len(text) && earlier[shared] == text[shared] {
			shared++
		}
		if shared > longest {
			longest, found = shared, append(found, step{length: uint16(shared), distance: uint16(f.at + window - node)})
		}
		switch {
		case shared == len(text): // The new place takes the old one's position.
			*lesser, *greater = f.lesser[slot], f.greater[slot]
			return found
		case earlier[shared] < text[shared]:
			*lesser, lesser, sharedWithLesser = node, &f.greater[slot], shared
			node = *lesser
		default:
			*greater, greater, sharedWithGreater = node, &f.lesser[slot], shared
			node = *greater
		}
	}
	*lesser, *greater = 0, 0
	return found
}
