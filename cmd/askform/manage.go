package main

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/askform/askform/internal/inbox"
)

// listCommand prints what the inbox holds, as JSON or as a line of columns for each.
func listCommand[T any](short, none string, list func(*inbox.Inbox) ([]T, error), line func(T) string) *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use: "list", Short: short, Args: arguments(0, 0),
		RunE: func(cmd *cobra.Command, _ []string) error {
			return withInbox(inbox.Options{}, func(in *inbox.Inbox) error {
				rows, err := list(in)
				if err != nil {
					return err
				}
				return output(cmd.OutOrStdout(), rows, asJSON, func(w io.Writer) {
					columns := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
					for _, row := range rows {
						say(columns, "%s", line(row))
					}
					_ = columns.Flush()
					if len(rows) == 0 {
						say(w, "%s", none)
					}
				})
			})
		},
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print JSON in a terminal too")
	return cmd
}

// removeCommand takes ids, or --all. one reports whether it had anything to do.
func removeCommand(
	name, short, done string, one func(*inbox.Inbox, string) (bool, error), every func(*inbox.Inbox) (int, error),
) *cobra.Command {
	var all bool
	cmd := &cobra.Command{
		Use: name + " ID...|--all", Short: short, DisableFlagsInUseLine: true,
		RunE: func(cmd *cobra.Command, ids []string) error {
			if all == (len(ids) > 0) {
				return fmt.Errorf("usage: %s (`%s list` shows the ids)", cmd.UseLine(), cmd.Parent().CommandPath())
			}
			return withInbox(inbox.Options{}, func(in *inbox.Inbox) (err error) {
				count := 0
				if all {
					count, err = every(in)
				}
				for _, id := range ids {
					removed, failure := one(in, id)
					err = errors.Join(err, failure)
					if removed {
						count++
					} else if failure == nil {
						say(cmd.ErrOrStderr(), "%q was already %s.", id, strings.ToLower(done))
					}
				}
				if all && err == nil || count > 0 {
					say(cmd.ErrOrStderr(), "%s %d.", done, count)
				}
				return err
			})
		},
	}
	cmd.Flags().BoolVar(&all, "all", false, name+" every one")
	return cmd
}
