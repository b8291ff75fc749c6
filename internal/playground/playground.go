// Package playground draws, with go-app, the parts of the playground's page that
// depend on the form: its problems, its other surfaces, and the verdict on an answer.
//
// As in the widget, native controls hold what is typed, and the script reports it.
// Each child of the view takes the place of the page's element with the same id.
package playground

import (
	"errors"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/askform/askform/internal/output/manifest"
	"github.com/askform/askform/internal/sensitive"
	"github.com/askform/askform/schema"
	"github.com/askform/askform/surface"
	"github.com/askform/askform/validator"
)

// Widget is the tab that takes a postback. It is no [surface.Name].
const Widget surface.Name = "widget"

// Playground is the state of the page. The zero value is an empty editor.
type Playground struct {
	problems []problem
	latest   *validator.Form // the last valid text, which Show has perhaps not yet seen

	shown *showing
	tab   surface.Name

	inline *manifest.Inline // once Embed has read it
}

// showing is one form on all the tabs. What is answered belongs to it, so that no
// verdict outlives the form that it was given for.
type showing struct {
	form     *validator.Form
	source   string
	serial   int
	dialogs  map[surface.Name]*dialog // of the tabs that have been opened
	text     string
	outcomes map[surface.Name]outcome
}

// Open puts another document in the editor. If that is broken, no form shows.
func (p *Playground) Open(text string) {
	p.latest = nil
	p.Edit(text)
}

// Edit judges the editor's text. While that is broken, the last valid form stays.
func (p *Playground) Edit(text string) {
	p.problems = nil
	form, err := validator.Compile([]byte(text))
	if bad, ok := errors.AsType[*validator.Error](err); ok {
		p.problems = locate(text, bad.Result)
	} else {
		p.latest = form
	}
}

// Show brings a tab up to date with the editor, and returns the JSON of the form
// for the widget, or "". That changes only when the form does, not with its layout.
func (p *Playground) Show(tab surface.Name) (string, error) {
	p.tab = tab
	if p.latest == nil {
		p.shown = nil
		return "", nil
	}
	if source := schema.FormatJSON(p.latest.Whole().Source); p.shown == nil || p.shown.source != source {
		next := &showing{
			form: p.latest, source: source, dialogs: map[surface.Name]*dialog{}, outcomes: map[surface.Name]outcome{},
		}
		if p.shown != nil {
			next.serial = p.shown.serial + 1
		}
		p.shown = next
	}
	return p.shown.source, p.shown.render(tab)
}

func (s *showing) render(tab surface.Name) (err error) {
	switch {
	case sensitive.Refuse(s.form) != nil: // The tab says so.
	case tab == surface.Text && s.text == "":
		s.text, err = surface.Render(s.form, tab, surface.Options{})
	case readers[tab] != nil && s.dialogs[tab] == nil:
		s.dialogs[tab], err = newDialog(s.form, tab)
	}
	return err
}

// Reply judges what came from a tab: the widget's postback, typed text, or for a
// dialog the JSON of its controls' values, by name. "" takes a reply back.
func (p *Playground) Reply(tab surface.Name, reply string) (err error) {
	s := p.shown
	if s == nil {
		return nil
	}
	delete(s.outcomes, tab)
	if reply == "" {
		return nil
	}
	o, from := outcome{}, tab
	if d := s.dialogs[tab]; d != nil {
		reply = schema.FormatJSON(d.reply(readEntries(reply)))
		o.Title, o.Sent = "The host's reply", indented(reply)
	} else if tab == Widget {
		o.Title, o.Sent, from = "Postback", reply, surface.JSON
	} else {
		from = surface.Auto
	}
	o.Result, err = surface.Validate(s.form, []byte(reply), from)
	if err == nil {
		s.outcomes[tab] = o
	}
	return err
}

// View returns the component that shows the state.
func (p *Playground) View() app.Composer {
	s := p.shown
	if s == nil {
		s = &showing{}
	}
	askUser := s.dialogs[surface.AskUser].view(s.serial)
	elicit := s.dialogs[surface.Elicit].view(s.serial)
	text := block(s.text)
	if s.form != nil {
		if refusal, ok := errors.AsType[*validator.Error](sensitive.Refuse(s.form)); ok {
			why := refusal.Result.Problems[0]
			askUser, elicit, text = block(why), block(why), block(why)
		}
	}
	return &page{Regions: []app.UI{
		region("verdict", verdict(p.problems, p.shown != nil)).Attr("role", "status"),
		region("problems", problemList(p.problems)),
		region("askuser-dialog", askUser),
		region("elicit-dialog", elicit),
		region("text-form", text),
		region("outcome", s.outcomes[p.tab].view()...),
	}}
}

type page struct {
	app.Compo
	Regions []app.UI
}

func (p *page) Render() app.UI {
	return element("div", "", p.Regions...)
}

func region(id string, body ...app.UI) app.HTMLElem {
	return element("div", "", body...).Attr("id", id)
}
