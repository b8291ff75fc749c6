package output

import (
	"regexp"
	"strings"
	"sync"

	"github.com/askform/askform/internal/ascii"
	"github.com/askform/askform/internal/digest"
	"github.com/askform/askform/internal/output/manifest"
	"github.com/askform/askform/internal/words"
	"github.com/askform/askform/schema"
	"github.com/askform/askform/validator"
)

// A form may stand in this element, whose text HTML takes as it is: nothing in it needs an
// escape but its own end tag. A script element would do as much, but hosts move and strip those.
const (
	rawStart = "<xmp hidden>"
	rawEnd   = "</xmp>"
)

// Linked is a linked fragment that is yet to be written.
type Linked struct {
	// Whole is the form that is to judge the reply, and Shown is what the person sees of it.
	Whole    *schema.Form
	Shown    *validator.Form
	Instance string
	// Assets is the URL of the folder that has the Files.
	Assets string
	Files  manifest.Assets
}

// ForModel writes it for a model to type into a string. So its text is in the characters themselves,
// which cost the fewest tokens, and a copy that is read in the wrong charset fails as any altered one
// does. It fails on a bad assets URL.
func (l Linked) ForModel() (string, error) {
	return l.write(func(definition string) string { return definition }, escaper.Replace)
}

// ForPage is [Linked.ForModel] in ASCII, to be pasted into a page of any charset.
func (l Linked) ForPage() (string, error) {
	return l.write(ascii.Script, escape)
}

func (l Linked) write(spellJSON, spellText func(string) string) (string, error) {
	preload, script, err := loaders(l.Assets, l.Files)
	if err != nil {
		return "", err
	}
	definition := l.Shown.Definition().Source
	start := "<ask-form " + Attribute("data-instance-id", l.Instance)
	seal := digest.Seal(l.Whole.Source, definition)
	if seal != "" {
		start += " " + Attribute("data-seal", seal)
	}
	notice := spellText(words.In(l.Whole.Lang).Say("widget.ask_inline"))
	return preload + start + carry(spellJSON(schema.FormatJSON(definition))) + notice + "</ask-form>" + script, nil
}

// Frame returns what a model writes before and after a form's JSON, to show it with no server.
// The JSON is written as it is, but for "</xmp", which is written "<\/xmp". It fails on a bad assets URL.
func Frame(assets string, files manifest.Assets) (head, tail string, err error) {
	preload, script, err := loaders(assets, files)
	if err != nil {
		return "", "", err
	}
	notice := escape(words.English.Say("widget.no_form"))
	return preload + "<ask-form>" + rawStart, rawEnd + notice + "</ask-form>" + script, nil
}

// loaders returns a fragment's first tag and its last. Hosts strip scripts while the model types, but
// not links, so the first has the module on its way by then. The script has no preload: a model
// takes longer to type one than a mobile network takes to bring the script.
func loaders(assets string, files manifest.Assets) (preload, script string, err error) {
	address, err := ScriptURL(assets)
	if err != nil {
		return "", "", err
	}
	// The script asks for exactly this address, or the browser would fetch the module again.
	path := address[:strings.IndexAny(address+"?", "?#")]
	module := strings.TrimSuffix(path, ScriptFile) + ModuleFile + "?v=" + files.Build
	preload = `<link rel=preload as=fetch crossorigin href=` + quotedURL(module) + `>`
	script = `<script src=` + quotedURL(address) + ` integrity=` + files.Integrity + ` crossorigin></script>`
	return preload, script, nil
}

var opensTag = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`<[A-Za-z/!?]`) })

// carry ends the element's start tag, and puts the JSON where it is shorter: in an attribute, or
// as raw text. What looks like a tag always goes escaped, so that no filter on the way takes it for one.
func carry(definition string) string {
	inAttribute := " data-form" + quoted(escaper.Replace(definition)) + ">"
	raw := ">" + rawStart + definition + rawEnd
	if len(raw) < len(inAttribute) && !opensTag().MatchString(definition) {
		return raw
	}
	return inAttribute
}
