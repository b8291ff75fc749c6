package main

import (
	"github.com/spf13/cobra"

	"github.com/askform/askform/internal/inbox"
	"github.com/askform/askform/internal/stdio"
	public "github.com/askform/askform/server/inbox"
	"github.com/askform/askform/server/mcpserver"
)

func mcpCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "mcp",
		Short: "Give an MCP client the form tools, over stdio",
		Long: `Run the MCP server on standard input and output, until the client closes them.
It is for a client to start; see docs/agents.md for each host's line.`,
		Example: "  claude mcp add askform -- askform mcp --prefer browser",
		Args:    arguments(0, 0),
	}
	var place inboxPlace
	var wait timeLimit
	link := linkFlags(cmd)
	place.addFlags(cmd)
	cmd.Flags().Var(&wait, "wait",
		"how long a call waits on the inbox before it returns pending (default 45s; hours in a host that holds a call)")
	prefer := cmd.Flags().String("prefer", string(mcpserver.Terminal),
		"the `place` that wins when both show a form whole: terminal or browser")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		options := place.options(cmd)
		options.Announce = nil // A host's log is no place for the token.
		return withInbox(options, func(in *inbox.Inbox) error {
			assets := link()
			server, err := mcpserver.New(mcpserver.Options{
				Assets: assets.URL, Notice: assets.Notice,
				Inbox: (*public.Inbox)(in), ReadFiles: true, Wait: wait.length, Prefer: mcpserver.Place(*prefer),
			})
			if err != nil {
				return err
			}
			ctx, stop := untilInterrupted(cmd)
			defer stop()
			return stdio.Serve(ctx, server, cmd.InOrStdin(), cmd.OutOrStdout())
		})
	}
	return cmd
}
