package main

import (
	"fmt"
	"net/http"
	"os"
	"runtime/debug"

	"github.com/spf13/cobra"

	"github.com/askform/askform/internal/assets"
)

const assetsVariable = "ASKFORM_ASSETS"

// thisBuild is nil for a program that was built without modules. Tests put other builds in its place.
var thisBuild = func() *debug.BuildInfo {
	build, _ := debug.ReadBuildInfo()
	return build
}

// chooseAssets gives where fragments link to when no flag says.
func chooseAssets() assets.Choice {
	if url := os.Getenv(assetsVariable); url != "" {
		return assets.Choice{URL: url, Source: "from $" + assetsVariable}
	}
	return assets.Default(thisBuild())
}

// assetsFlag adds --assets. Its function gives the choice, and prints why a remembered URL is skipped.
func assetsFlag(cmd *cobra.Command) func() assets.Choice {
	url := cmd.Flags().String("assets", "", "`URL` of the folder that holds askform.js (default: see askform assets)")
	return func() assets.Choice {
		if cmd.Flags().Changed("assets") {
			return assets.Choice{URL: *url}
		}
		choice := chooseAssets()
		if choice.Notice != "" {
			say(cmd.ErrOrStderr(), "askform: %s", choice.Notice)
		}
		return choice
	}
}

// linkFlags is [assetsFlag] with --inline, which wins.
func linkFlags(cmd *cobra.Command) func() assets.Choice {
	linked := assetsFlag(cmd)
	inline := cmd.Flags().Bool("inline", false, "write fragments that load nothing, whatever URL is known")
	return func() assets.Choice {
		if *inline {
			return assets.Choice{}
		}
		return linked()
	}
}

func assetsCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "assets use|show|forget",
		Short: "Choose where a form in a chat loads its script from",
		Long: `A model types every byte of a widget. With an assets URL, the widget is linked:
little more than the form's JSON. Without one it is inline, and 10 KB or more.

For render, mcp, serve and skill, the first of these decides:

  1. --inline, or inline: true in a tool's call
  2. --assets URL
  3. $ASKFORM_ASSETS
  4. the URL that "askform assets use" has remembered for this build
  5. the release's own, if "go install …@vX.Y.Z" built this command`,
		Args: arguments(0, 0),
		RunE: func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
	}
	cmd.AddCommand(&cobra.Command{
		Use:   "use [URL]",
		Short: "Check a URL, and remember it",
		Long: `Fetch askform.js and askform.wasm.gz from the folder at URL. If they are this
build's, and a page on another origin can load them, remember the URL.

With no URL, try jsDelivr's for this build's commit, which must be in a public
repository on GitHub. "askform site DIR" writes the files for a host of your own.`,
		Example:           "  askform assets use\n  askform assets use https://example.com/askform",
		Args:              arguments(0, 1),
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE:              useAssets,
	}, &cobra.Command{
		Use:   "show",
		Short: "Print the URL in use, and say where it comes from",
		Args:  arguments(0, 0),
		RunE:  showAssets,
	}, &cobra.Command{
		Use:   "forget",
		Short: "Forget the remembered URL",
		Args:  arguments(0, 0),
		RunE:  forgetAssets,
	})
	return cmd
}

const hostThem = "write the files with `askform site DIR`, host that folder, and run `askform assets use URL`"

func useAssets(cmd *cobra.Command, args []string) error {
	folder, err := folderToUse(args)
	if err != nil {
		return err
	}
	stderr := cmd.ErrOrStderr()
	say(stderr, "Checking %s", folder)
	err = assets.Check(cmd.Context(), http.Client{Timeout: assets.Patience}, folder)
	if err != nil {
		if len(args) == 0 {
			err = fmt.Errorf("%w\nThat URL works once this commit, with its web/dist, is public on GitHub. Or %s", err, hostThem)
		}
		return fmt.Errorf("the URL cannot be used, and nothing was changed:\n%w", err)
	}
	path, err := assets.Remember(folder)
	if err != nil {
		return fmt.Errorf("the URL is good, but cannot be remembered: %w", err)
	}
	say(stderr, "It serves this build, and is remembered in %s. Restart any host that runs askform.", path)
	if caution := assets.Caution(folder); caution != "" {
		say(stderr, "%s", caution)
	}
	if winner := chooseAssets(); winner.URL != folder {
		say(stderr, "In this shell %s still wins. It is %s.", winner.URL, winner.Source)
	}
	return nil
}

func folderToUse(args []string) (string, error) {
	if len(args) > 0 {
		return assets.Folder(args[0])
	}
	folder, err := assets.Likely(thisBuild())
	if err != nil {
		return "", fmt.Errorf("there is no URL to try, since %w: %s", err, hostThem)
	}
	return folder, nil
}

func showAssets(cmd *cobra.Command, _ []string) error {
	choice, stderr := chooseAssets(), cmd.ErrOrStderr()
	if choice.URL != "" {
		say(cmd.OutOrStdout(), "%s", choice.URL)
		say(stderr, "Fragments are linked. The URL is %s.", choice.Source)
	} else if choice.Notice == "" {
		say(stderr, "Fragments are inline, since no URL is known. To link them, see `askform assets use --help`.")
	}
	if choice.Notice != "" {
		say(stderr, "askform: %s", choice.Notice)
	}
	return nil
}

func forgetAssets(cmd *cobra.Command, args []string) error {
	wasThere, err := assets.Forget()
	if err != nil {
		return err
	}
	if wasThere {
		say(cmd.ErrOrStderr(), "The URL is forgotten. Restart any host that runs askform.")
	} else {
		say(cmd.ErrOrStderr(), "No URL was remembered.")
	}
	return showAssets(cmd, args)
}
