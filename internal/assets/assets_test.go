package assets_test

import (
	"os"
	"runtime/debug"
	"strings"
	"testing"

	"github.com/askform/askform/internal/assets"
	"github.com/askform/askform/internal/built"
)

const commit = "0123456789abcdef0123456789abcdef01234567"

func downloaded(path, version string) *debug.BuildInfo {
	return &debug.BuildInfo{Main: debug.Module{Path: path, Version: version, Sum: "h1:x"}}
}

func inClone(version string) *debug.BuildInfo {
	return &debug.BuildInfo{
		Main:     debug.Module{Path: "github.com/o/r", Version: version},
		Settings: []debug.BuildSetting{{Key: "vcs.revision", Value: commit}},
	}
}

func at(ref string) string {
	if ref == "" {
		return ""
	}
	return "https://cdn.jsdelivr.net/gh/o/r@" + ref + "/web/dist"
}

func TestOnlyAReleaseLinksByDefault(t *testing.T) {
	replaced := downloaded("github.com/o/r", "v1.2.3")
	replaced.Main.Replace = &debug.Module{Path: "github.com/fork/r", Version: "v1.2.3", Sum: "h1:y"}
	for name, c := range map[string]struct {
		build       *debug.BuildInfo
		own, likely string
	}{
		"a release":         {downloaded("github.com/o/r", "v1.2.3"), "v1.2.3", "v1.2.3"},
		"a later major":     {downloaded("github.com/o/r/v2", "v2.0.0-rc.1"), "v2.0.0-rc.1", "v2.0.0-rc.1"},
		"a pseudo-version":  {downloaded("github.com/o/r", "v1.2.4-0.20260101000000-"+commit[:12]), "", commit[:12]},
		"a clone, at a tag": {inClone("v1.2.3"), "", commit},
		"a dirty clone":     {inClone("v1.2.3+dirty"), "", commit},
		"replaced":          {build: replaced},
		"not on GitHub":     {build: downloaded("example.com/o/r", "v1.2.3")},
		"no commit":         {build: &debug.BuildInfo{Main: debug.Module{Path: "github.com/o/r", Version: "(devel)"}}},
		"nothing known":     {},
	} {
		likely, err := assets.Likely(c.build)
		own := assets.Default(c.build)
		if own.URL != at(c.own) || own.Notice != "" || likely != at(c.likely) || (err == nil) == (likely == "") {
			t.Errorf("%s: got %+v, and %q, %v", name, own, likely, err)
		}
	}
}

func TestARememberedURLWinsOnlyForItsBuild(t *testing.T) {
	const url = "https://example.com/a"
	release := downloaded("github.com/o/r", "v1.2.3")
	path, err := assets.Remember(url)
	if got := assets.Default(release); err != nil || got != (assets.Choice{URL: url, Source: assets.Remembered}) {
		t.Fatalf("got %+v, %v", got, err)
	}
	for stored, want := range map[string]string{
		`{"url":"` + url + `","build":"older"}`: url + " was remembered for another build",
		``:                                      path + " is damaged",
		`{"url":`:                               path + " is damaged",
		`null`:                                  path + " is damaged",
		`{"url":"example.com","build":"` + built.Build() + `"}`: path + " is damaged",
	} {
		if err := os.WriteFile(path, []byte(stored), 0o600); err != nil {
			t.Fatal(err)
		}
		for build, instead := range map[*debug.BuildInfo]string{nil: "", release: at("v1.2.3")} {
			got := assets.Default(build)
			if got.URL != instead || !strings.HasPrefix(got.Notice, want) || !strings.Contains(got.Notice, "assets use") {
				t.Errorf("%s: got %+v", stored, got)
			}
		}
	}
	if wasThere, err := assets.Forget(); !wasThere || err != nil || assets.Default(nil) != (assets.Choice{}) {
		t.Errorf("got %v, %v", wasThere, err)
	}
}
