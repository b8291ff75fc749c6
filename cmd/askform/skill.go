package main

import (
	"errors"
	"io"

	"github.com/spf13/cobra"

	"github.com/askform/askform/internal/assets"
	"github.com/askform/askform/internal/skill"
)

func skillCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "skill",
		Short: "Print a skill that puts forms into show_widget, with no server",
		Long: `Print a SKILL.md with which a model writes a form straight into show_widget. It
types the form once, and the validator checks the answers in the page.

The skill names an assets URL (see "askform assets"), and the hash of this
build's script. It works for as long as that URL serves the same files.`,
		Example: "  mkdir -p " + skill.Name + " && askform skill > " + skill.Name + "/SKILL.md",
		Args:    arguments(0, 0),
	}
	link := assetsFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		url := link().URL
		if url == "" {
			return errors.New("the skill needs an assets URL, and none is known. Run `askform assets use`, " +
				"which tries this build's commit on jsDelivr. Or " + hostThem + ". Or pass --assets URL")
		}
		folder, err := assets.Folder(url)
		if err != nil {
			return err
		}
		text, err := skill.Write(folder)
		if err != nil {
			return err
		}
		if caution := assets.Caution(folder); caution != "" {
			say(cmd.ErrOrStderr(), "%s", caution)
		}
		_, err = io.WriteString(cmd.OutOrStdout(), text)
		return err
	}
	return cmd
}
