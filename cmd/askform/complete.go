package main

import (
	"github.com/spf13/cobra"

	"github.com/askform/askform/internal/inbox"
	"github.com/askform/askform/server/render"
)

// flagValues lists, by flag, the values that the shell offers.
var flagValues = map[string][]string{
	"to":       render.Names(),
	"from":     {"auto", "json", "text", "askuser", "elicit"},
	"protocol": {"2025-06-18", "2025-11-25", "2026-07-28"},
	"remember": {string(inbox.Once), string(inbox.Chat), string(inbox.Always)},
}

// addCompletions adds to what cobra completes by itself: commands, flags and paths.
func addCompletions(cmd *cobra.Command) {
	for name, values := range flagValues {
		// It fails only for a command without that flag.
		_ = cmd.RegisterFlagCompletionFunc(name, cobra.FixedCompletions(values, cobra.ShellCompDirectiveNoFileComp))
	}
	for _, sub := range cmd.Commands() {
		addCompletions(sub)
	}
}

// completeIDs offers the ids of what the inbox holds.
func completeIDs[T any](list func(*inbox.Inbox) ([]T, error), id func(T) string) cobra.CompletionFunc {
	return func(*cobra.Command, []string, string) (ids []string, _ cobra.ShellCompDirective) {
		// A store that cannot be read offers nothing; the command itself will say why.
		_ = withInbox(inbox.Options{}, func(in *inbox.Inbox) error {
			rows, err := list(in)
			for _, row := range rows {
				ids = append(ids, id(row))
			}
			return err
		})
		return ids, cobra.ShellCompDirectiveNoFileComp
	}
}
