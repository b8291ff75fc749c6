package assets

import (
	"errors"
	"fmt"
	"runtime/debug"
	"strings"

	"golang.org/x/mod/module"
	"golang.org/x/mod/semver"
)

// OnCDN gives the URL of web/dist at a tag or a commit of a module's repository. The CDN serves
// any public repository on GitHub. For a module that is elsewhere, or is not at its repository's
// root, the URL is "".
func OnCDN(modulePath, ref string) string {
	path, _, _ := module.SplitPathVersion(modulePath)
	repository, onGitHub := strings.CutPrefix(path, "github.com/")
	if !onGitHub || strings.Count(repository, "/") != 1 {
		return ""
	}
	return "https://cdn.jsdelivr.net/gh/" + repository + "@" + ref + "/web/dist"
}

// releaseURL is "" unless the go command downloaded the program at a tag. Only then is it certain,
// without asking the network, that the tag is published and holds the files that are built in.
func releaseURL(build *debug.BuildInfo) string {
	if build == nil {
		return ""
	}
	// A build in a clone gets its tag as a version too, but never a checksum.
	m := build.Main
	if m.Sum == "" || m.Replace != nil || !semver.IsValid(m.Version) || module.IsPseudoVersion(m.Version) {
		return ""
	}
	return OnCDN(m.Path, m.Version)
}

// Likely gives the URL that serves a build's files if its commit is published. [Check] tells.
func Likely(build *debug.BuildInfo) (string, error) {
	if url := releaseURL(build); url != "" {
		return url, nil
	}
	commit := commitOf(build)
	if commit == "" {
		return "", errors.New("this build does not record its commit")
	}
	url := OnCDN(build.Main.Path, commit)
	if url == "" {
		return "", fmt.Errorf("%s is not a repository on GitHub", build.Main.Path)
	}
	return url, nil
}

func commitOf(build *debug.BuildInfo) string {
	if build == nil || build.Main.Replace != nil {
		return ""
	}
	for _, setting := range build.Settings {
		if setting.Key == "vcs.revision" {
			return setting.Value
		}
	}
	short, _ := module.PseudoVersionRev(build.Main.Version) // Any other version names no commit.
	return short
}
