package hosts

import (
	"encoding/json"
	"slices"
)

// Form is what routing knows of the questions that are open.
type Form struct {
	AsksSecret, AsksFile bool
	HasContent, HasImage bool
	// ShowsFile is true if they have a file's text, which the model must not get.
	ShowsFile bool

	// Entries is how many picks, ticks and texts are likely to answer them.
	Entries int
	// IsUnwieldy is true if one of them has a long list to go through, or a draft to edit.
	IsUnwieldy bool
	// IsOneLine is true for a lone number or short text, and IsOnePick if the whole form is
	// one choice that approves nothing, and that one question of a tool can ask.
	IsOneLine, IsOnePick bool

	// Dialog is the params of an elicitation that has them all, follow-ups included. With content it is not read.
	Dialog string
	// Batches are the calls of the question tool that ask them, and LeavesForChat is true if those
	// cannot hold them all.
	Batches       json.RawMessage
	LeavesForChat bool
}

// Call is what routing knows of the call and the server.
type Call struct {
	Wish           Wish
	PrefersBrowser bool
	// HasInbox is true if the server has one, and HasDialog if the client can show one over this connection.
	HasInbox, HasDialog bool
	// HasTab is true if the inbox is open before the person now.
	HasTab bool
	Stage  Stage
}

// Wish is the surface that the model asked for.
type Wish string

// The wishes.
const (
	Any     Wish = "auto"
	Native  Wish = "native"
	Browser Wish = "browser"
)

// Stage is how far a call has come.
type Stage int

// The stages.
const (
	Beginning Stage = iota
	Resuming        // the client has come back from a dialog
	Outgrown        // the next round does not fit the dialog
)

// Surface is a way to ask.
type Surface string

// The surfaces. Only [InBrowser] can fail, and leave the form to the next choice.
const (
	InDialog        Surface = "dialog"         // whatever it cuts
	InFittingDialog Surface = "fitting dialog" // for as long as each round fits
	InTool          Surface = "tool"           // the host's question tool, with the chat for what it cannot hold
	InBrowser       Surface = "browser"        // the inbox, if a tab is open or a browser starts
	InInbox         Surface = "inbox"          // the inbox, in sight or not
	InChat          Surface = "chat"
	Nowhere         Surface = "nowhere"
)

// Reason says why a surface is chosen.
type Reason string

// The reasons.
const (
	Secret       Reason = "only the inbox can take a secret"
	UnderWay     Reason = "a dialog is under way"
	Upload       Reason = "a browser can upload a file"
	Wished       Reason = "the call asks for it"
	Preferred    Reason = "the person prefers it"
	NoInbox      Reason = "this server has no inbox, which needs askform mcp on the person's own machine"
	NoDialog     Reason = "the client cannot show a form dialog over this connection"
	NotMeasured  Reason = "the host is not known to cut anything"
	LeastEffort  Reason = "of those that show the whole form, it costs the person least"
	OnlyTheModel Reason = "no browser can be opened, so only you could carry the file's text to the person"
	NoBrowser    Reason = "no browser can be opened"
)

// Choice is a surface, with the reason for it.
type Choice struct {
	Surface Surface
	Reason  Reason
}

// Route returns the surfaces to try, best first. The last is never [InBrowser], so it settles the matter.
func (h Host) Route(form Form, call Call) []Choice {
	var choices []Choice
	for _, c := range h.cases(form, call) {
		switch {
		case !c.holds:
		case c.surface != InBrowser:
			return append(choices, Choice{c.surface, c.reason})
		case call.HasInbox && !slices.ContainsFunc(choices, isBrowser):
			choices = append(choices, Choice{c.surface, c.reason})
		}
	}
	return append(choices, Choice{InChat, NoBrowser})
}

func isBrowser(c Choice) bool {
	return c.Surface == InBrowser
}

type routingCase struct {
	holds   bool
	surface Surface
	reason  Reason
}

// cases are in order of precedence.
func (h Host) cases(form Form, call Call) []routingCase {
	byFit := h.routesByFit(form, call)
	resuming := call.Stage == Resuming
	rules := []routingCase{
		{form.AsksSecret && (!call.HasInbox || call.Wish == Native), Nowhere, Secret},
		{form.AsksSecret, InInbox, Secret},
		{resuming && byFit, InFittingDialog, UnderWay},
		{resuming, InDialog, UnderWay},
		{call.Wish == Browser && call.HasInbox, InInbox, Wished},
		{call.Wish == Browser, Nowhere, NoInbox},
		{call.Wish == Any && form.AsksFile, InBrowser, Upload},

		{!byFit && !call.HasDialog && call.Wish == Any && call.HasInbox, InInbox, NoDialog},
		{!byFit && !call.HasDialog, Nowhere, NoDialog},
		{!byFit && call.Wish == Native, InDialog, Wished},
		{call.PrefersBrowser, InBrowser, Preferred},
		{!byFit, InDialog, NotMeasured},
	}
	for _, o := range h.offers(form, call) {
		rules = append(rules, routingCase{o.showsAll, o.surface, LeastEffort})
	}
	return append(rules, routingCase{form.ShowsFile, Nowhere, OnlyTheModel})
}

type offer struct {
	showsAll bool
	surface  Surface
	effort   int
}

// offers are in order of effort. Of two that are equal, the one nearer to the terminal is first.
func (h Host) offers(form Form, call Call) []offer {
	// Content skips the dialog: the known ones cut it or drop its indentation, and any other may.
	fitsDialog := call.HasDialog && call.Stage != Outgrown && !form.HasContent && h.Dialog.Shows(form.Dialog)
	fitsTool := h.toolShows(form) && !form.ShowsFile
	offers := []offer{
		{fitsDialog && !form.IsUnwieldy, InFittingDialog, h.Dialog.effort(form.Dialog)},
		{fitsTool && !form.IsUnwieldy, InTool, toolEffort(form)},
		{form.IsOneLine && !form.HasContent, InChat, lineEffort},
		{true, InBrowser, inboxEffort(form, call)},
	}
	slices.SortStableFunc(offers, func(a, b offer) int { return a.effort - b.effort })
	return offers
}

// routesByFit reports whether the surface goes by what the host can show. A caller may insist on a
// dialog, but not for an image, nor for content in one that is known to spoil it.
func (h Host) routesByFit(form Form, call Call) bool {
	switch {
	case call.Wish == Browser:
		return false
	case form.HasImage, call.Stage == Outgrown:
		return true
	case form.HasContent:
		return h.Known || call.Wish == Any && call.HasDialog
	}
	return h.Known && call.Wish == Any
}
