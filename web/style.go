package web

import (
	"slices"
	"strings"
	"sync"
)

// styleFor returns the rules that can apply to markup which has only the tags
// and marks for which present is true.
func styleFor(present func(name string) bool) string {
	var style, previous string
	for _, rule := range styleRules() {
		var kept []string
		for _, s := range rule.selectors {
			if !slices.ContainsFunc(s.needs, func(name string) bool { return !present(name) }) {
				kept = append(kept, s.text)
			}
		}
		switch list := strings.Join(kept, ","); list {
		case "":
		case previous: // Left with the same selectors, neighbours become one rule.
			style = strings.TrimSuffix(style, "}") + ";" + rule.declarations + "}"
		default:
			style, previous = style+list+"{"+rule.declarations+"}", list
		}
	}
	return style
}

type styleRule struct {
	selectors    []selector
	declarations string
}

type selector struct {
	text  string
	needs []string // tags and marks
}

var (
	// esbuild keeps these in the values of variables. No string in the sheet has one.
	spareSpaces = strings.NewReplacer(": v", ":v", ", ", ",", " / ", "/")
	// One selector of a list; commas within parentheses do not end it.
	selectorText = lazyPattern(`(?:[^,(]|\((?:[^()]|\([^()]*\))*\))+`)
	negation     = lazyPattern(`:not\((?:[^()]|\([^()]*\))*\)`)
	tagOrMark    = lazyPattern(`(?:^|[ >+~(])([a-z][a-z0-9]*)|(?:\.|data-)(af-[a-z-]+)`)
)

// styleRules reads the minified stylesheet, which has only flat rules.
var styleRules = sync.OnceValue(func() []styleRule {
	var rules []styleRule
	for text := range strings.SplitSeq(strings.TrimSuffix(string(built("inline.css")), "}"), "}") {
		list, declarations, _ := strings.Cut(text, "{")
		rule := styleRule{declarations: spareSpaces.Replace(declarations)}
		for _, text := range selectorText().FindAllString(list, -1) {
			s := selector{text: text}
			for _, name := range tagOrMark().FindAllStringSubmatch(negation().ReplaceAllString(text, ""), -1) {
				s.needs = append(s.needs, name[1]+name[2])
			}
			rule.selectors = append(rule.selectors, s)
		}
		rules = append(rules, rule)
	}
	return rules
})
