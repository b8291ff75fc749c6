// Package jsregexp translates RE2 expressions for JavaScript, whose syntax differs
// in its details, and whose matching can take exponential time.
package jsregexp

import (
	"fmt"
	"regexp/syntax"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// Pattern holds sources for JavaScript's RegExp, with the flag "u".
type Pattern struct {
	// Source matches the same texts as the original, apart from those of Unless.
	Source string
	// Unless, if not "", matches the texts on which Source may be wrong or slow. Try it first.
	Unless string
}

// A class of more than mostRanges, such as \pL, would take kilobytes. It is written
// out only as far as the Latin letters.
const (
	mostRanges = 24
	lastLatin  = 0x24f
)

// Translate takes a valid expression. For any other, Unless matches every text.
func Translate(expression string) Pattern {
	re, err := syntax.Parse(expression, syntax.Perl)
	if err != nil {
		return Pattern{Unless: "^"}
	}
	var w writer
	w.write(re)
	var unless []string
	switch longest := longestQuickText(re); longest {
	case 0:
		return Pattern{Unless: "^"}
	case anyLength:
	default:
		unless = append(unless, fmt.Sprintf("^[^]{%d}", longest+1))
	}
	if w.clipped {
		unless = append(unless, fmt.Sprintf(`[^\0-\u{%x}]`, lastLatin))
	} else if w.inside {
		unless = append(unless, `[^\0-\uffff]`)
	}
	return Pattern{Source: w.String(), Unless: strings.Join(unless, "|")}
}

// AtMost matches the texts of up to n code points.
func AtMost(n int) Pattern {
	return Pattern{Source: fmt.Sprintf("^(?![^]{%d})", n+1)}
}

type writer struct {
	strings.Builder
	clipped bool // a class is not written out whole
	inside  bool // there is a \B, which browsers find between the halves of an emoji
}

// JavaScript's own dot and line anchors know more line breaks than RE2's.
var fixed = map[syntax.Op]string{
	syntax.OpNoMatch:        `[]`,
	syntax.OpEmptyMatch:     ``,
	syntax.OpAnyCharNotNL:   `[^\n]`,
	syntax.OpAnyChar:        `[^]`,
	syntax.OpBeginLine:      `(?<=^|\n)`,
	syntax.OpEndLine:        `(?=$|\n)`,
	syntax.OpBeginText:      `^`,
	syntax.OpEndText:        `$`,
	syntax.OpWordBoundary:   `\b`,
	syntax.OpNoWordBoundary: `\B`,
}

// write leaves out captures and greed, which do not decide whether a text matches.
func (w *writer) write(re *syntax.Regexp) {
	switch re.Op {
	case syntax.OpLiteral:
		for _, r := range re.Rune {
			w.literal(r, re.Flags&syntax.FoldCase != 0)
		}
	case syntax.OpCharClass:
		w.class(re.Rune)
	case syntax.OpCapture:
		w.write(re.Sub[0])
	case syntax.OpConcat:
		for _, sub := range re.Sub {
			w.write(sub)
		}
	case syntax.OpAlternate:
		w.group(re.Sub...)
	case syntax.OpStar, syntax.OpPlus, syntax.OpQuest, syntax.OpRepeat:
		if sub := re.Sub[0]; isOneCharacter(sub) {
			w.write(sub)
		} else {
			w.group(sub)
		}
		w.WriteString(quantifier(re))
	default:
		w.inside = w.inside || re.Op == syntax.OpNoWordBoundary
		w.WriteString(fixed[re.Op])
	}
}

func isOneCharacter(re *syntax.Regexp) bool {
	isClass := re.Op == syntax.OpCharClass || re.Op == syntax.OpAnyChar || re.Op == syntax.OpAnyCharNotNL
	return isClass || re.Op == syntax.OpLiteral && len(re.Rune) == 1
}

func quantifier(re *syntax.Regexp) string {
	switch {
	case re.Op == syntax.OpStar:
		return "*"
	case re.Op == syntax.OpPlus:
		return "+"
	case re.Op == syntax.OpQuest:
		return "?"
	case re.Max == re.Min:
		return fmt.Sprintf("{%d}", re.Min)
	case re.Max < 0:
		return fmt.Sprintf("{%d,}", re.Min)
	}
	return fmt.Sprintf("{%d,%d}", re.Min, re.Max)
}

func (w *writer) group(alternatives ...*syntax.Regexp) {
	w.WriteString("(?:")
	for i, alternative := range alternatives {
		if i > 0 {
			w.WriteByte('|')
		}
		w.write(alternative)
	}
	w.WriteByte(')')
}

func (w *writer) literal(r rune, foldCase bool) {
	if !foldCase || unicode.SimpleFold(r) == r {
		w.character(r)
		return
	}
	w.WriteByte('[')
	for _, variant := range cases(r) {
		w.character(variant)
	}
	w.WriteByte(']')
}

// cases returns r in each of its letter cases.
func cases(r rune) []rune {
	all := []rune{r}
	for other := unicode.SimpleFold(r); other != r; other = unicode.SimpleFold(other) {
		all = append(all, other)
	}
	return all
}

// class takes pairs of first and last characters, in order.
func (w *writer) class(ranges []rune) {
	long := len(ranges) > 2*mostRanges
	w.clipped = w.clipped || long
	w.WriteByte('[')
	for pair := range slices.Chunk(ranges, 2) {
		if long && pair[0] > lastLatin {
			break
		}
		for i, r := range slices.Compact(slices.Clone(pair)) {
			if i > 0 {
				w.WriteByte('-')
			}
			if r == '-' {
				w.WriteByte('\\')
			}
			w.character(r)
		}
	}
	w.WriteByte(']')
}

func (w *writer) character(r rune) {
	switch {
	case strings.ContainsRune(`^$\.*+?()[]{}|`, r):
		w.WriteString(`\` + string(r))
	case unicode.IsPrint(r):
		w.WriteRune(r)
	default:
		w.WriteString(`\u{` + strconv.FormatInt(int64(r), 16) + `}`)
	}
}
