package validator

import (
	"encoding/json"
	"fmt"
	"regexp"
	"regexp/syntax"
	"strconv"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/askform/askform/schema"
)

// Matching takes up to a step for each instruction of a pattern's program and each
// character of the text. This file bounds both.

const (
	// maxPatternSize is for all of a form's patterns together.
	maxPatternSize = 30_000
	// replySteps are shared equally among the patterns. Each share gives the longest
	// text that its pattern is tried on, which is never under alwaysMatched.
	replySteps    = 10_000_000
	alwaysMatched = 1000
	// maxSteps is for a list of replies, and for the answers in a definition. One
	// reply cannot reach it.
	maxSteps = 2 * (replySteps + alwaysMatched*maxPatternSize)
)

var (
	patternLimit = fault{code: CodeTooLarge, path: []string{"pattern"}, rule: fmt.Sprintf(
		"the form's patterns come to more than %d instructions, with each repetition written out: "+
			"for a length, use min_length and max_length", maxPatternSize)}
	stepLimit = fault{
		code: CodeTooLarge,
		rule: "the answers would take too long to check against the patterns and schemas of the form",
	}
)

// checkPattern clears a bad pattern, so that q's rules still compile.
func (f *Form) checkPattern(q *schema.Question) (size int, faults []fault) {
	if q.Pattern == "" {
		return 0, nil
	}
	f.patternSize += parsingCost(q.Pattern)
	if f.patternSize <= maxPatternSize {
		re, err := syntax.Parse(q.Pattern, syntax.Perl)
		if err != nil {
			q.Pattern = ""
			return 0, []fault{{code: CodePattern, path: []string{"pattern"}, rule: "is not RE2: " + printable(err.Error())}}
		}
		const setUp = 10
		size = setUp + programSize(re)
	}
	f.patternSize += size
	if f.patternSize > maxPatternSize {
		q.Pattern = ""
		return 0, []fault{patternLimit}
	}
	return size, nil
}

// parsingCost counts, as so many instructions, what is dear before there is a program:
// the table behind each \p, and each character of a range that may ignore case.
func parsingCost(pattern string) int {
	cost := len(pattern)/8 + 25*(strings.Count(pattern, `\p`)+strings.Count(pattern, `\P`))
	if !foldsCase().MatchString(pattern) {
		return cost
	}
	for _, rest := range strings.Split(pattern, "-")[1:] {
		last, _ := utf8.DecodeRuneInString(rest)
		if digits, ok := strings.CutPrefix(rest, `\x{`); ok {
			digits, _, _ = strings.Cut(digits, "}")
			n, _ := strconv.ParseInt(digits, 16, 32)
			last = rune(n)
		}
		const lastCased = 0x1ffff
		cost += int(min(last, lastCased)) / 32
	}
	return cost
}

var foldsCase = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\(\?[msU]*i`) })

// programSize counts instructions without making them, which could take 128 MB.
func programSize(re *syntax.Regexp) int {
	inner := 0
	for _, sub := range re.Sub {
		inner += programSize(sub)
	}
	switch re.Op {
	case syntax.OpLiteral:
		return len(re.Rune)
	case syntax.OpConcat:
		return inner
	case syntax.OpAlternate:
		return inner + len(re.Sub)
	case syntax.OpRepeat:
		return max(re.Min, re.Max, 1)*inner + max(re.Max-re.Min, 1)
	case syntax.OpCapture, syntax.OpStar:
		return inner + 2
	}
	return inner + 1
}

// shareSteps sets the longest text for each pattern. It goes by the form alone, and
// not by the other answers, so that a page's rules can state it. It returns the
// faults of the defaults that are then too long.
func (f *Form) shareSteps() (faults []fault) {
	patterns := 0
	for _, q := range f.questions {
		patterns += min(q.patternSize, 1)
	}
	for i, q := range f.questions {
		if q.patternSize > 0 {
			q.MaxMatched = max(replySteps/patterns/q.patternSize, alwaysMatched)
			faults = append(faults, under(q.tooLongToMatch(q.Default), strconv.Itoa(i), "default")...)
		}
	}
	return faults
}

// tooLongToMatch returns the fault of a text on which q's pattern is not tried.
func (q *question) tooLongToMatch(value any) []fault {
	text, _ := value.(string)
	if q.MaxMatched == 0 || len(text) <= q.MaxMatched || utf8.RuneCountInString(text) <= q.MaxMatched {
		return nil
	}
	return []fault{{
		code: CodeTooLarge, want: strconv.Itoa(q.MaxMatched),
		rule: fmt.Sprintf("has %d characters, and the question's pattern is tried on at most %d",
			utf8.RuneCountInString(text), q.MaxMatched),
	}}
}

// steps is the most that matching one answer can take.
func (q *question) steps(answer any) int64 {
	text, _ := answer.(string)
	if number, ok := answer.(json.Number); ok {
		text = string(number)
	}
	if q.patternSize == 0 {
		return 0
	}
	length := utf8.RuneCountInString(text)
	if q.MaxMatched > 0 { // Outer spaces may be all that takes it over.
		length = min(length, q.MaxMatched)
	}
	return int64(q.patternSize) * int64(length)
}

// program is a compiled pattern, under its author's spelling.
type program struct {
	*regexp.Regexp
	source string
}

func (p program) String() string { return p.source }

// compileProgram puts an empty group first. For a pattern that begins with ^, package
// regexp would copy each class for each repetition: 4 MB for ^\pL{400}$.
func compileProgram(pattern string) (program, error) {
	if _, err := syntax.Parse(pattern, syntax.Perl); err != nil {
		return program{}, err
	}
	re, err := regexp.Compile("()" + pattern)
	return program{re, pattern}, err
}
