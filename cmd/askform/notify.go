package main

import (
	"fmt"
	"os"

	"github.com/gen2brain/beeep"
	"github.com/spf13/cobra"

	"github.com/askform/askform/internal/inbox"
)

func init() { beeep.AppName = "askform" }

func notifyDesktop(title, body string) {
	if os.Getenv("ASKFORM_NOTIFY") != "off" {
		_ = beeep.Notify(title, body, "") // A machine with no desktop has nobody to tell.
	}
}

func inboxNotifyCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "notify on|off",
		Short: "Turn desktop notifications on or off",
		Long: `A request that arrives while no tab is watching brings a desktop notification.
The choice is kept in the store, and holds at once for every agent.
ASKFORM_NOTIFY=off also silences a server that is started with it.`,
		Args:      arguments(1, 1),
		ValidArgs: []string{"on", "off"},
		RunE: func(cmd *cobra.Command, args []string) error {
			if args[0] != "on" && args[0] != "off" {
				return fmt.Errorf("notifications cannot be %.40q: use on or off", args[0])
			}
			return withInbox(inbox.Options{}, func(in *inbox.Inbox) error {
				err := in.SetNotifications(args[0] == "on")
				if err == nil {
					say(cmd.ErrOrStderr(), "Desktop notifications are %s.", args[0])
				}
				return err
			})
		},
	}
}
