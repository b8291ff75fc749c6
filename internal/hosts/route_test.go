package hosts

import (
	"slices"
	"strings"
	"testing"
)

func TestRoute(t *testing.T) {
	// asking is a form of one question, as each surface would have it.
	asking := func(text string, change func(*Form)) Form {
		form := Form{
			Dialog:  `{"message":"T","requestedSchema":{"properties":{"a":{"title":"` + text + `"}}}}`,
			Batches: []byte(`[{"questions":[{"question":"` + text + `"}]}]`),
			Entries: 1,
		}
		change(&form)
		return form
	}
	sentence := strings.Repeat("word ", 20)
	var (
		short   = asking("Go?", func(*Form) {})
		wide    = asking(sentence, func(*Form) {})
		huge    = asking(strings.Repeat(sentence, 20), func(*Form) {})
		typed   = asking(sentence, func(f *Form) { f.LeavesForChat = true })
		secret  = asking("Key?", func(f *Form) { f.AsksSecret = true })
		upload  = asking("Log?", func(f *Form) { f.AsksFile = true })
		content = asking("Go?", func(f *Form) { f.HasContent = true })
		tall    = asking(strings.Repeat(`line\n`, 20), func(f *Form) { f.HasContent = true })
		image   = asking("Go?", func(f *Form) { f.HasContent, f.HasImage = true, true })
		file    = asking("Go?", func(f *Form) { f.HasContent, f.ShowsFile = true, true })
		long    = asking("Which?", func(f *Form) { f.IsUnwieldy = true })
		pick    = asking(sentence, func(f *Form) { f.IsOnePick = true })
		line    = asking(sentence, func(f *Form) { f.IsOneLine, f.LeavesForChat, f.Batches = true, true, nil })

		usual     = Call{Wish: Any, HasInbox: true, HasDialog: true}
		withTab   = Call{Wish: Any, HasInbox: true, HasDialog: true, HasTab: true}
		native    = Call{Wish: Native, HasInbox: true, HasDialog: true}
		browser   = Call{Wish: Browser, HasInbox: true, HasDialog: true}
		prefers   = Call{Wish: Any, HasInbox: true, HasDialog: true, PrefersBrowser: true}
		resuming  = Call{Wish: Any, HasInbox: true, HasDialog: true, PrefersBrowser: true, Stage: Resuming}
		outgrown  = Call{Wish: Any, HasInbox: true, HasDialog: true, Stage: Outgrown}
		noDialog  = Call{Wish: Any, HasInbox: true}
		noInbox   = Call{Wish: Any, HasDialog: true}
		pageOrNot = []Choice{{InBrowser, LeastEffort}, {InChat, NoBrowser}}
	)
	const claude, codex, opencode, other = "claude-code", "codex-mcp-client", "opencode", "an editor"
	for _, c := range []struct {
		name, host string
		form       Form
		call       Call
		want       []Choice
	}{
		{"short", claude, short, usual, []Choice{{InFittingDialog, LeastEffort}}},
		{"too wide for the dialog", claude, wide, usual, []Choice{{InTool, LeastEffort}}},
		{"wrapped in the dialog", codex, wide, usual, []Choice{{InFittingDialog, LeastEffort}}},
		{"too long for the tool", claude, huge, usual, pageOrNot},
		{"too long, and no inbox", codex, huge, noInbox, []Choice{{InChat, NoBrowser}}},
		{"partly typed", claude, typed, usual, []Choice{{InBrowser, LeastEffort}, {InTool, LeastEffort}}},
		{"neither dialog nor tool", opencode, short, noDialog, pageOrNot},

		{"short, with a tab", claude, short, withTab, []Choice{{InFittingDialog, LeastEffort}}},
		{"a pick, with a tab", claude, pick, withTab, []Choice{{InBrowser, LeastEffort}, {InTool, LeastEffort}}},
		{"a pick, and a tool for one", opencode, pick, noDialog, []Choice{{InTool, LeastEffort}}},
		{"unwieldy", claude, long, usual, pageOrNot},
		{"unwieldy, not measured", other, long, usual, []Choice{{InDialog, NotMeasured}}},
		{"one line", codex, line, withTab, []Choice{{InFittingDialog, LeastEffort}}},
		{"one line that is cut", claude, line, withTab, []Choice{{InChat, LeastEffort}}},

		{"content in sight", claude, content, native, []Choice{{InTool, LeastEffort}}},
		{"content that scrolls", claude, tall, usual, pageOrNot},
		{"content, and no tool", codex, content, native, pageOrNot},
		{"content, not measured", other, content, usual, pageOrNot},
		{"content, insisting", other, content, native, []Choice{{InDialog, Wished}}},
		{"an image", claude, image, usual, pageOrNot},
		{"an image, insisting", other, image, native, pageOrNot},
		{"a file's text", claude, file, usual, []Choice{{InBrowser, LeastEffort}, {Nowhere, OnlyTheModel}}},

		{"a secret", claude, secret, usual, []Choice{{InInbox, Secret}}},
		{"a secret, insisting", claude, secret, native, []Choice{{Nowhere, Secret}}},
		{"a secret, and no inbox", claude, secret, noInbox, []Choice{{Nowhere, Secret}}},
		{"an upload", claude, upload, prefers, []Choice{{InBrowser, Upload}, {InFittingDialog, LeastEffort}}},

		{"insisting", claude, huge, native, []Choice{{InDialog, Wished}}},
		{"the browser", claude, short, browser, []Choice{{InInbox, Wished}}},
		{"the browser, and no inbox", claude, short, Call{Wish: Browser}, []Choice{{Nowhere, NoInbox}}},
		{"one try of a browser", claude, huge, prefers, []Choice{{InBrowser, Preferred}, {InChat, NoBrowser}}},

		{"not measured", other, huge, usual, []Choice{{InDialog, NotMeasured}}},
		{"preferring", other, short, prefers, []Choice{{InBrowser, Preferred}, {InDialog, NotMeasured}}},
		{"no dialog", other, short, noDialog, []Choice{{InInbox, NoDialog}}},
		{"nothing at all", other, short, Call{Wish: Any}, []Choice{{Nowhere, NoDialog}}},

		{"a round trip", claude, short, resuming, []Choice{{InFittingDialog, UnderWay}}},
		{"a round trip, not measured", other, short, resuming, []Choice{{InDialog, UnderWay}}},
		{"outgrown", claude, short, outgrown, []Choice{{InTool, LeastEffort}}},
	} {
		got := Named(c.host).Route(c.form, c.call)
		if !slices.Equal(got, c.want) {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}
