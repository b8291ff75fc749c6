package main

import (
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"github.com/askform/askform/internal/inbox"
)

func grantsCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "grants list|revoke",
		Short: "List or revoke remembered approvals",
		Args:  arguments(0, 0),
		RunE:  func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
	}
	revokeOne := func(in *inbox.Inbox, id string) (bool, error) {
		err := in.Revoke(id)
		return err == nil, err
	}
	const short = "Remove grants, so that their calls ask again"
	revoke := removeCommand("revoke", short, "Revoked", revokeOne, (*inbox.Inbox).RevokeAll)
	revoke.ValidArgsFunction = completeIDs((*inbox.Inbox).Grants, func(g inbox.Grant) string { return g.ID })
	cmd.AddCommand(listCommand("List the grants", "There are no grants.", (*inbox.Inbox).Grants, describeGrant), revoke)
	return cmd
}

// describeGrant gives columns, with the one of any length last.
func describeGrant(g inbox.Grant) string {
	scope := string(g.Scope)
	if g.Chat != "" {
		scope = fmt.Sprintf("chat %q", g.Chat)
	}
	uses := "no use recorded"
	if g.Uses > 0 {
		uses = fmt.Sprintf("uses: %d, last %s", g.Uses, g.UsedAt.Format(time.DateTime))
	}
	folder := "no folder: only with --any-folder"
	if g.Folder != "" {
		folder = fmt.Sprintf("in %q", g.Folder)
	}
	granted := g.GrantedAt.Format(time.DateTime)
	return fmt.Sprintf("%s\t%s\t%s\t%s\t%s\t%q\t%q", g.ID, granted, scope, uses, folder, g.Tool, g.Subject)
}
