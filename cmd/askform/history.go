package main

import (
	"cmp"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/askform/askform/internal/content"
	"github.com/askform/askform/internal/inbox"
	"github.com/askform/askform/internal/words"
)

// screenful is how many records a terminal gets, unless --limit says otherwise.
const screenful = 20

func inboxHistoryCommand() *cobra.Command {
	var filter inbox.Filter
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "history",
		Short: "Show what was asked and answered",
		Long: `Show the requests that were finished in the last 30 days, the latest first: in
words in a terminal, and as JSON when piped.`,
		Example: `  askform inbox history --agent reviewer
  askform inbox history --kind approval --search "denied rm -rf"`,
		Args: arguments(0, 0),
		RunE: func(cmd *cobra.Command, _ []string) error {
			if !cmd.Flags().Changed("limit") && !asJSON && isTerminal(cmd.OutOrStdout()) {
				filter.Limit = screenful
			}
			return withInbox(inbox.Options{}, func(in *inbox.Inbox) error {
				wider := filter
				if wider.Limit > 0 {
					wider.Limit++
				}
				records, err := in.History(wider)
				if err != nil {
					return err
				}
				if filter.Limit > 0 && len(records) > filter.Limit {
					records = records[:filter.Limit]
					defer say(cmd.ErrOrStderr(), "There are older records: --limit 0 shows all.")
				}
				return output(cmd.OutOrStdout(), records, asJSON, func(w io.Writer) { describeHistory(w, records) })
			})
		},
	}
	flags := cmd.Flags()
	flags.StringVar(&filter.Agent, "agent", "", "only what the agent of this `name` asked")
	flags.StringVar(&filter.Search, "search", "", "only records that hold every word of this `text`")
	flags.StringVar(&filter.Kind, "kind", "", "only this `kind`: question or approval")
	flags.IntVar(&filter.Limit, "limit", 0, "the most records to show; 0 is all (default: 20 in words, all as JSON)")
	flags.BoolVar(&asJSON, "json", false, "print JSON in a terminal too")
	return cmd
}

func describeHistory(w io.Writer, records []inbox.Record) {
	if len(records) == 0 {
		say(w, "No records were found.")
	}
	for i, r := range records {
		if i > 0 {
			say(w, "")
		}
		line := func(label, text string) {
			if text != "" {
				say(w, "  %s", hanging(label+text))
			}
		}
		say(w, "%s  %s: %s", r.FinishedAt.Format(time.DateTime), hanging(r.Title), describeOutcome(r))
		origin := slices.DeleteFunc([]string{r.Agent, r.Project, r.ID}, func(s string) bool { return s == "" })
		line("", strings.Join(origin, " · "))
		line("", r.Message)
		line("", r.Description)
		if r.Message == "" && len(r.Answers) == 0 {
			line("", r.Subject)
		}
		if r.Call != nil {
			line("Folder: ", cmp.Or(content.Exact(r.Call.Folder), "any"))
		}
		for _, answer := range r.Answers {
			if answer.Defaulted {
				answer.Text += " (the default)"
			}
			line("", answer.Question)
			line("  → ", strings.ReplaceAll(answer.Text, "\n", "\n  "))
		}
		line("Note: ", r.Note)
		for _, match := range r.Matches {
			line(match.In.Label(words.In("en"))+" ", match.Text)
		}
	}
}

func describeOutcome(r inbox.Record) string {
	detail := string(r.Scope) + strings.ReplaceAll(r.Cause, "_", " ")
	switch {
	case r.Grant != "":
		return r.Outcome + " by the grant " + r.Grant
	case strings.HasSuffix(r.Cause, "_in_terminal"):
		return r.Outcome + " (in the terminal)"
	case detail != "":
		return r.Outcome + " (" + detail + ")"
	case r.Uncollected:
		return r.Outcome + " (not collected)"
	}
	return r.Outcome
}

// hanging indents, to keep the lines of a text from passing for a record of their own.
func hanging(text string) string {
	return strings.ReplaceAll(text, "\n", "\n    ")
}
