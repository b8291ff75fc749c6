package words

import (
	"strconv"
	"strings"
	"sync"

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
)

// catalogue is one file of sentences. It is read when it is first used.
type catalogue struct {
	name string // the tag that the file is named for

	reading sync.Once
	byKey   map[string]string
	// vocabulary has the terms of each reply key that has been asked for.
	vocabulary sync.Map
}

// Name is the tag of the catalogue that the words come from.
func (c *catalogue) Name() string { return c.name }

// IsEnglish reports whether the words are.
func (c *catalogue) IsEnglish() bool { return c == English.catalogue }

func (c *catalogue) sentences() map[string]string {
	c.reading.Do(func() {
		if c == pseudo {
			c.byKey = disguised(English.sentences())
			return
		}
		text, _ := files.ReadFile(c.name + ".txt") // The name comes from the file.
		c.byKey = parse(string(text))
	})
	return c.byKey
}

// parse reads lines of "key = sentence". JSON would take reflection, which
// delays the first form in a browser.
func parse(text string) map[string]string {
	all := map[string]string{}
	for line := range strings.Lines(text) {
		if key, sentence, ok := strings.Cut(strings.TrimSpace(line), " = "); ok && key[0] != '#' {
			all[key] = sentence
		}
	}
	return all
}

// pluralEndings are those of a key's plural forms. The bare key is the form "other".
var pluralEndings = map[plural.Form]string{
	plural.Zero: ".zero", plural.One: ".one", plural.Two: ".two", plural.Few: ".few", plural.Many: ".many",
}

// sentence gives the form that suits n, if that is a whole number.
func (c *catalogue) sentence(key, n string) string {
	if count, err := strconv.Atoi(n); err == nil && count >= 0 {
		if sentence := c.sentences()[key+c.pluralEnding(count)]; sentence != "" {
			return sentence
		}
	}
	sentence, ok := c.sentences()[key]
	if !ok {
		panic("words: no sentence under " + key + " in " + c.name)
	}
	return sentence
}

func (c *catalogue) pluralEnding(count int) string {
	tag := language.English
	if !c.IsEnglish() {
		tag = language.Make(c.name)
	}
	return pluralEndings[plural.Cardinal.MatchPlural(tag, count, 0, 0, 0, 0)]
}

// Under returns the sentences whose keys begin with prefix, by key.
func (c *catalogue) Under(prefix string) map[string]string {
	some := map[string]string{}
	for key, sentence := range c.sentences() {
		if strings.HasPrefix(key, prefix) {
			some[key] = sentence
		}
	}
	return some
}
