package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"

	"github.com/spf13/cobra"

	"github.com/askform/askform/internal/inbox"
	"github.com/askform/askform/schema"
	"github.com/askform/askform/validator"
)

func approveCommand() *cobra.Command {
	var a inbox.Approval
	var place face
	var limit timeLimit
	var detailFile string
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "approve --tool NAME",
		Short: "Ask the person to allow a call; for hooks and scripts",
		Long: `Show a call in the person's inbox, and wait. The exit code is 0 only if they
allow it, or if a grant covers its tool, subject and folder. A denial, a cancel
or a time-out gives 3, and an error 2.

The page's address holds its token, and a hook's output may reach a model. So the
address is printed only to a terminal, or with --no-open.`,
		Example: `  askform approve --tool deploy --subject staging --detail "$plan" --remember always && ./deploy`,
		Args:    arguments(0, 0),
		RunE: func(cmd *cobra.Command, _ []string) error {
			if err := completeApproval(cmd, &a, detailFile); err != nil {
				return err
			}
			options := place.options(cmd)
			if !place.noOpen && !isTerminal(cmd.ErrOrStderr()) {
				options.Announce = nil
			}
			interrupted, stop := untilInterrupted(cmd)
			defer stop()
			ctx, stopWaiting := limit.context(interrupted)
			defer stopWaiting()
			return withInbox(options, func(in *inbox.Inbox) error {
				decision, err := in.Approve(ctx, a)
				if err != nil {
					return err
				}
				if !place.repeats(cmd, asJSON) {
					err = output(cmd.OutOrStdout(), decision, asJSON, func(w io.Writer) { describeDecision(w, decision) })
				}
				if err == nil && !decision.Approved {
					return exitError(exitNoAnswer)
				}
				return err
			})
		},
	}
	flags := cmd.Flags()
	flags.StringVar(&a.Tool, "tool", "", "`name` of what wants to run")
	flags.StringVar(&a.Subject, "subject", "", "`key` of what it acts on; a grant covers this one alone")
	flags.StringVar(&a.Chat, "chat", "", "`id` of the conversation")
	flags.StringVar(&a.Detail, "detail", "", "exactly what will run, as `text` to show")
	flags.StringVar(&detailFile, "detail-file", "", "read the detail from this `path`, or - for standard input")
	flags.StringVar(&a.Folder, "cwd", "",
		"`folder` where it runs; a grant covers this one alone (default: the working folder)")
	flags.BoolVar(&a.AnyFolder, "any-folder", false, "ask with no folder; a grant then covers only calls with this flag")
	flags.StringVar((*string)(&a.Remember), "remember", string(inbox.Once),
		"the widest `scope` on offer: once, chat or always")
	flags.StringVar(&a.Agent, "agent", "", "`name` of who is asking")
	flags.Var(&limit, "timeout", "withdraw the request after this long, such as 90s or 10m (default: never)")
	flags.BoolVar(&asJSON, "json", false, "print JSON in a terminal too")
	place.addFlags(cmd)
	cmd.MarkFlagsMutuallyExclusive("detail", "detail-file")
	cmd.MarkFlagsMutuallyExclusive("cwd", "any-folder")
	return cmd
}

// completeApproval reads the detail's file, and makes the folder absolute.
func completeApproval(cmd *cobra.Command, a *inbox.Approval, detailFile string) (err error) {
	if cmd.Flags().Changed("detail-file") {
		detail, err := readInput(cmd, detailFile)
		if err != nil {
			return fmt.Errorf("--detail-file: %w", err)
		}
		a.Detail = string(detail)
	}
	if !cmd.Flags().Changed("cwd") {
		return nil
	}
	if a.Folder == "" { // As from an unset variable.
		return errors.New("--cwd is empty")
	}
	a.Folder, err = absolute(a.Folder)
	return err
}

// absolute leaves a ".." as it is, since it may follow a link. On Windows it never does, and
// only [filepath.Abs] knows each drive's working folder.
func absolute(path string) (string, error) {
	if runtime.GOOS == "windows" {
		return filepath.Abs(path)
	}
	if filepath.IsAbs(path) {
		return path, nil
	}
	working, err := os.Getwd()
	return working + "/" + path, err
}

// helpedInstead reports whether a call for approval showed the help, which succeeds.
// An unquoted detail such as `ls -h` does that.
func helpedInstead(cmd *cobra.Command) bool {
	return cmd.Flags().Changed("tool") && cmd.Flags().Changed("help")
}

func describeDecision(w io.Writer, d inbox.Decision) {
	switch {
	case d.Grant != "":
		say(w, "Allowed by the grant %s.", d.Grant)
	case d.Approved:
		say(w, "Allowed (%s).", d.Scope)
	case d.Status == validator.Declined:
		say(w, "Denied.")
	default:
		say(w, "Not allowed: the request was %s.", d.Status)
	}
	if d.Note != "" {
		say(w, "Note: %s", schema.FormatJSON(d.Note))
	}
}
