package main

import (
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/askform/askform/internal/hosts"
	"github.com/askform/askform/internal/hosts/hook"
	"github.com/askform/askform/internal/printable"
)

func hookCommand() *cobra.Command {
	var place inboxPlace
	limit := timeLimit{length: 59 * time.Minute, set: true}
	cmd := &cobra.Command{
		Use:   "hook " + strings.Join(hosts.WithHooks(), "|"),
		Short: "Answer a host's hooks from the inbox",
		Long: `Handle one hook event of Claude Code or Codex, given as JSON on standard input.

PermissionRequest shows an approval, a question or a plan in the inbox. A failure decides
nothing. Claude Code's own prompt stays live, and the first answer wins. Codex shows its
own only if no browser opens, or the request is withdrawn.
PreToolUse is a gate: the call is blocked unless the person or a grant allows it.
PostToolUse, PostToolUseFailure, UserPromptSubmit, Stop and SessionEnd withdraw the
requests that are over, and give the model the note on an allowed call. PostToolUse
also checks AskUserQuestion's answer to a form that elicitation_ask handed back.
Other events do nothing. In an unattended run, such as "claude -p", only the gate acts.

The exit code is 2 if the gate fails or the event cannot be read, and otherwise 0.
The page's address is never printed: "askform inbox" gives it.`,
		Example:   `  askform hook claude < event.json`,
		Args:      arguments(1, 1),
		ValidArgs: hosts.WithHooks(),
		RunE: func(cmd *cobra.Command, args []string) error {
			host, err := hosts.HooksOf(args[0])
			if err != nil {
				return err
			}
			interrupted, stop := untilInterrupted(cmd)
			defer stop()
			ctx, stopWaiting := limit.context(interrupted)
			defer stopWaiting()

			h := hook.Handler{Host: host, Inbox: place.options(cmd)}
			h.Inbox.Announce = nil
			h.Warn = func(err error) { say(cmd.ErrOrStderr(), "askform: %v", err) }
			return h.Handle(ctx, cmd.InOrStdin(), printable.Writer{To: cmd.OutOrStdout()})
		},
	}
	cmd.Flags().Var(&limit, "timeout", "withdraw a request after this long")
	place.addFlags(cmd)
	return cmd
}
