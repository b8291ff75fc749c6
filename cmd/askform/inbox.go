package main

import (
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"github.com/askform/askform/internal/inbox"
	"github.com/askform/askform/internal/terminal/pane"
)

func inboxCommand() *cobra.Command {
	var place face
	cmd := &cobra.Command{
		Use:   "inbox",
		Short: "Open the inbox, where agents' questions wait",
		Long: `Open the inbox's page, and print its address, which holds its token. With
--in terminal, show the queue and its requests in this terminal instead.

The page is served by a background process that any ask starts. It ends five
minutes after the last tab has closed, if no question is open. The store is under
$ASKFORM_HOME, or else the user's state folder.`,
		Args: arguments(0, 0),
		RunE: func(cmd *cobra.Command, _ []string) error {
			return withInbox(place.options(cmd), func(in *inbox.Inbox) error {
				if place.in == inTerminal {
					return watchInTerminal(cmd, in)
				}
				url, err := in.URL(cmd.Context())
				if err != nil {
					return err
				}
				say(cmd.ErrOrStderr(), "%s", url)
				if place.noOpen {
					return nil
				}
				link, err := in.Link(cmd.Context())
				if err != nil {
					return err
				}
				started := openBrowser(link)
				switch {
				case started:
				case place.mayFallBack():
					return watchInTerminal(cmd, in)
				default:
					say(cmd.ErrOrStderr(), noBrowser)
				}
				return nil
			})
		},
	}
	place.addFlags(cmd)
	cmd.AddCommand(inboxListCommand(), inboxHistoryCommand(), inboxCancelCommand())
	cmd.AddCommand(inboxNotifyCommand(), inboxServeCommand())
	return cmd
}

func watchInTerminal(cmd *cobra.Command, in *inbox.Inbox) error {
	interrupted, stop := untilInterrupted(cmd)
	defer stop()
	ctx, stopWatching := new(timeLimit).context(interrupted)
	defer stopWatching()
	return pane.Watch(ctx, "", in)
}

func inboxListCommand() *cobra.Command {
	return listCommand("List the open requests", "Nothing is waiting.", (*inbox.Inbox).List, func(r inbox.Request) string {
		return describeRequest(r, time.Now())
	})
}

// describeRequest gives columns, with the one of any length last.
func describeRequest(r inbox.Request, now time.Time) string {
	state := span(now.Sub(r.AskedAt)) + " ago"
	if !r.Awaited {
		state += ", nobody waiting"
	} else if !r.ExpiresAt.IsZero() {
		state += ", " + span(r.ExpiresAt.Sub(now)) + " left"
	}
	asked := r.AskedAt.Format(time.DateTime)
	return fmt.Sprintf("%s\t%s\t%s\t%q\t%q\t%q\t%s", r.ID, asked, state, r.Agent, r.Project, r.Title, r.Subject)
}

// span gives a length of time in its largest unit.
func span(d time.Duration) string {
	switch {
	case d < time.Minute:
		return fmt.Sprint(int(max(d, 0).Seconds()), " s")
	case d < time.Hour:
		return fmt.Sprint(int(d.Minutes()), " min")
	case d < 48*time.Hour:
		return fmt.Sprint(int(d.Hours()), " h")
	}
	return fmt.Sprint(int(d.Hours()/24), " days")
}

func inboxCancelCommand() *cobra.Command {
	const short = "Withdraw open requests, keeping what was typed on the page"
	cmd := removeCommand("cancel", short, "Cancelled", (*inbox.Inbox).Cancel, (*inbox.Inbox).CancelAll)
	cmd.ValidArgsFunction = completeIDs((*inbox.Inbox).List, func(r inbox.Request) string { return r.ID })
	return cmd
}

func inboxServeCommand() *cobra.Command {
	var place inboxPlace
	var idle time.Duration
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Serve the page in the foreground",
		Long: `Serve the page until interrupted. It is never needed, but for a system that
allows no background process.`,
		Args: arguments(0, 0),
		RunE: func(cmd *cobra.Command, _ []string) error {
			ctx, stop := untilInterrupted(cmd)
			defer stop()
			return withInbox(place.options(cmd), func(in *inbox.Inbox) error { return in.Serve(untilUpgraded(ctx), idle) })
		},
	}
	place.addFlags(cmd)
	cmd.Flags().Lookup("no-open").Hidden = true // It opens no browser anyway.
	cmd.Flags().DurationVar(&idle, "idle", 0, "end after this long with no tab and no open request")
	return cmd
}
