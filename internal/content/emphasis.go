package content

import (
	"bytes"
	"regexp"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/yuin/goldmark/ast"
	east "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

// CommonMark pairs the stars of globs and products, and the underscores of names. Here a run of
// marks is judged by the words on both sides of it, and goldmark pairs only those that pass.

// likelihood is how surely a run opens or closes emphasis.
type likelihood int

const (
	never likelihood = iota
	// perhaps is enough for one end of a single word, as in **src/** or **API**s.
	perhaps
	plainly
)

// run is one or more of the same mark. It is goldmark's processor for its own delimiter.
type run struct {
	marks         string
	opens, closes likelihood
	source        []byte
	// startsSentence and endsBlock find a block that is emphasised as a whole, whatever its words.
	startsSentence, endsBlock bool
}

// runAt judges the run that begins at a spot.
func runAt(s spot) run {
	mark := s.rest[0]
	if bytes.HasSuffix(s.before, []byte{mark}) {
		return run{}
	}
	rest := bytes.TrimLeft(s.rest, string(mark))
	r := run{marks: string(s.rest[:len(s.rest)-len(rest)])}
	before, after := lastWord(s.before), firstWord(rest)
	switch r.marks {
	case "**", "***", "~~":
		r.opens, r.closes = opensStrong(r.marks, before, after), closesStrong(before, after)
	case "*", "_", "__", "___":
		r.opens, r.closes = opensWeak(r.marks, before, after), closesWeak(r.marks, before, after)
		r.startsSentence = s.startsBlock && unicode.IsUpper(firstRune(after))
		r.endsBlock = s.endsBlock(len(r.marks)) && len(r.marks) == 1 && endsSentence(before)
	}
	return r
}

func (r run) canOpen() bool { return r.opens != never || r.startsSentence }

func (r run) canClose() bool { return r.closes != never || r.endsBlock }

func mayEmphasise(s spot) bool {
	r := runAt(s)
	return r.canOpen() || r.canClose()
}

// opensStrong is for doubled stars and tildes, which little else begins with. In a script that has
// no capitals, and often no spaces, they may stand within a word.
func opensStrong(marks, before, after string) likelihood {
	outer, inner := lastRune(before), firstRune(after)
	inPath := isAny(inner, `/\`) || len(marks) == 3 && isAny(inner, "-@")
	switch {
	case isAny(inner, " )]},;") || isAny(inner, `"'`) && outer == inner:
		return never
	case isAny(outer, "/-:,"):
		if isAlphanumeric(inner) || inner == '`' {
			return perhaps
		}
		return never
	case !isAny(outer, ` ([{"'>*_~`) && !isWide(outer) && !isCaseless(inner):
		return never
	case inPath:
		return perhaps
	}
	return plainly
}

func closesStrong(before, after string) likelihood {
	inner, outer := lastRune(before), firstRune(after)
	inPath, ends := isAny(inner, `/\-=`), endsWord(after) || isWide(outer) || isWide(inner)
	switch {
	case isAny(inner, " ([{") || isAny(inner, `"'`) && outer == inner:
		return never
	case !ends && (inPath || inner == ',' || unicode.IsDigit(outer)):
		return never
	case inPath || !ends:
		return perhaps
	}
	return plainly
}

// A lone star or underscore also marks pointers, globs and names. So it counts only at the edge of
// an ordinary word, of code or of a link.
const (
	letters      = `(?:[[:alnum:]]|[^[:ascii:]])+`
	ordinaryWord = letters + `(?:[',-]` + letters + `)*`
)

var (
	firstOfPhrase = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`^[("'\[*~]*(?:` + "`|" + ordinaryWord +
			`(?:[.,:;!?%)"'*_~]*(?:$|[^[:ascii:]])|\]\())`)
	})
	lastOfPhrase = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile("(?:`|" + `\]\(.*\)|(?:^["']?|(?:^|[^[:alnum:]/\\.])[*_~]+[("']*)` +
			ordinaryWord + `)[.,:;!?%)"'*~]*$`)
	})
)

func opensWeak(marks, before, after string) likelihood {
	outer := lastRune(before)
	startsWord := isAny(outer, ` (["'>*_~`) || isWide(outer) && !isCaseless(outer)
	isName := len(marks) > 1 && strings.HasPrefix(strings.TrimLeftFunc(after, isAlphanumeric), "__")
	if startsWord && !isName && firstOfPhrase().MatchString(after) {
		return plainly
	}
	return never
}

func closesWeak(marks, before, after string) likelihood {
	outer := firstRune(after)
	endsStrong := strings.HasPrefix(after, "**") || strings.HasPrefix(after, "~~")
	ends := endsWord(after) && !isAny(outer, "-*_~") || endsStrong || isWide(outer) && !isCaseless(outer)
	isName := len(marks) > 1 && strings.HasSuffix(strings.TrimRightFunc(before, isAlphanumeric), "__")
	if ends && !isName && lastOfPhrase().MatchString(before) {
		return plainly
	}
	return never
}

// endsWord reports whether what follows a run is punctuation, and not the rest of a name.
func endsWord(after string) bool {
	first, second := firstRune(after), firstRune(after[min(1, len(after)):])
	switch first {
	case '.':
		return isAny(second, ` .)]"'*_~<`) || isWide(second)
	case '-':
		return second == '-' || unicode.IsLetter(second)
	}
	return isAny(first, ` )]}"'<*_~,;:!?`)
}

func endsSentence(word string) bool {
	return isAlphanumeric(lastRune(strings.TrimRight(word, ".!?)")))
}

// isWide knows what is part of no formula or name: punctuation and symbols beyond ASCII, and caseless letters.
func isWide(r rune) bool {
	return r >= utf8.RuneSelf && !unicode.IsUpper(r) && !unicode.IsLower(r) && !unicode.IsDigit(r)
}

func isCaseless(r rune) bool { return unicode.In(r, unicode.Lo, unicode.Lm) }

func (r run) IsDelimiter(byte) bool { return false } // Only goldmark's own scanner asks.

func (r run) CanOpenCloser(opener, closer *parser.Delimiter) bool {
	end, ok := closer.Processor.(run)
	// A run of three may end or begin two spans at once.
	if !ok || r.marks[0] != end.marks[0] || r.marks != end.marks && len(r.marks) != 3 && len(end.marks) != 3 {
		return false
	}
	switch {
	case r.opens == plainly && end.closes == plainly, r.startsSentence && end.endsBlock:
		return true
	case min(r.opens, end.closes) == perhaps && max(r.opens, end.closes) == plainly:
		between := r.source[opener.Segment.Stop:closer.Segment.Start]
		return len(between) == len(firstWord(between))
	}
	return false
}

func (r run) OnMatch(consumes int) ast.Node {
	if r.marks == "~~" {
		return east.NewStrikethrough()
	}
	return ast.NewEmphasis(consumes)
}

// emphasis stands in for goldmark's parsers of emphasis and strike-through.
type emphasis struct{}

func (emphasis) Trigger() []byte { return []byte("*_~") }

func (emphasis) Parse(parent ast.Node, block text.Reader, pc parser.Context) ast.Node {
	r := runAt(spotIn(parent, block))
	r.source = block.Source()
	return pushDelimiter(parser.NewDelimiter(r.canOpen(), r.canClose(), len(r.marks), r.marks[0], r), block, pc)
}

func pushDelimiter(d *parser.Delimiter, block text.Reader, pc parser.Context) ast.Node {
	_, segment := block.PeekLine()
	d.Segment = segment.WithStop(segment.Start + d.Length)
	block.Advance(d.Length)
	pc.PushDelimiter(d)
	return d
}
