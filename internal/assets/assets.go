// Package assets finds the URL from which a linked fragment loads its script and its module, when
// the command is given none. Only [Check] uses the network.
package assets

import (
	"fmt"
	"runtime/debug"

	"github.com/askform/askform/internal/built"
	_ "github.com/askform/askform/web" // It embeds what package built gives.
)

// Source says where a URL came from, and completes "The URL is …".
type Source string

// The sources that this package knows. The command has more.
const (
	Remembered Source = "remembered from `askform assets use`"
	Release    Source = "this release's own"
)

// Choice is where fragments link to.
type Choice struct {
	// URL is "" for inline fragments.
	URL    string
	Source Source
	// Notice, if set, tells the person why a remembered URL is not used, and how to mend that.
	Notice string
}

// Default gives the remembered URL if that serves this build, or else the build's own, or none.
// The build is as from [debug.ReadBuildInfo], and may be nil.
func Default(build *debug.BuildInfo) Choice {
	kept, err := recall()
	if err == nil && kept.Build == built.Build() {
		return Choice{URL: kept.URL, Source: Remembered}
	}
	if err == nil && kept.URL != "" {
		err = fmt.Errorf("%s was remembered for another build of askform (%s; this is %s)",
			kept.URL, kept.Build, built.Build())
	}
	choice := Choice{URL: releaseURL(build)}
	instead := "forms in a chat are inline, and slower to appear"
	if choice.URL != "" {
		choice.Source, instead = Release, "forms in a chat load from this release's own URL"
	}
	if err != nil {
		choice.Notice = fmt.Sprintf("%v, so %s. Run `askform assets use URL` with this build's URL, "+
			"or `askform assets forget`, and restart any host that runs askform.", err, instead)
	}
	return choice
}
