package main

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/askform/askform/internal/hosts"
	"github.com/askform/askform/internal/hosts/setup"
)

func setupCommand() *cobra.Command {
	var options setup.Options
	var dryRun bool
	cmd := &cobra.Command{
		Use:   "setup " + strings.Join(hosts.WithSetup(), "|"),
		Short: "Add askform to a coding host, or remove it",
		Long: `Add the MCP server to the host's settings for this user, with a short skill on
when and how to ask, and a rule that allows its tools. Copilot CLI and VS Code
have no such rule in their settings, so they ask you when a tool is first used.
Each change is printed, and the other settings are kept. Run it again after
askform has moved.`,
		Example: `  askform setup claude --hooks
  askform setup vscode --dry-run
  askform setup opencode --remove`,
		Args:      arguments(1, 1),
		ValidArgs: hosts.WithSetup(),
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			host := args[0]
			options.Program, err = setup.Program()
			if err != nil {
				return err
			}
			plan, err := hosts.PlanSetup(host, options)
			if err != nil {
				return fmt.Errorf("%w\nNothing was changed", err)
			}
			switch out := cmd.OutOrStdout(); {
			case plan.Empty():
				say(out, "%sThere is nothing to change.", plan)
			case dryRun:
				say(out, "%sThis was a dry run: nothing was changed.", plan)
			default:
				say(out, "%s", strings.TrimSpace(plan.String()))
				if err := plan.Apply(cmd.Context()); err != nil {
					return fmt.Errorf("%w\nNot all was done: mend this, and run the command again", err)
				}
				say(out, "Done. It takes effect when %s next starts.", host)
			}
			if plan.Advice != "" && !plan.Empty() {
				say(cmd.OutOrStdout(), "%s", plan.Advice)
			}
			return nil
		},
	}
	flags := cmd.Flags()
	const hooksUsage = "review plans in the inbox; --hooks=all adds every permission prompt, and --hooks=plans drops them"
	flags.VarPF(&options.Hooks, "hooks", "", hooksUsage).NoOptDefVal = string(setup.AtLeastPlans)
	flags.BoolVar(&dryRun, "dry-run", false, "print the changes, and make none")
	flags.BoolVar(&options.Remove, "remove", false, "undo all that setup has changed, hooks included")
	return cmd
}
