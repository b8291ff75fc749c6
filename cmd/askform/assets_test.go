package main

import (
	"net/http"
	"net/http/httptest"
	"os"
	"regexp"
	"runtime/debug"
	"strings"
	"testing"

	"github.com/askform/askform/internal/surface/fallback"
	"github.com/askform/askform/schema"
	"github.com/askform/askform/validator"
	"github.com/askform/askform/web"
)

func TestWhereAFragmentLinksTo(t *testing.T) {
	good, empty := httptest.NewServer(web.Assets()), httptest.NewServer(http.NotFoundHandler())
	defer good.Close()
	defer empty.Close()
	urls := strings.NewReplacer("GOOD", good.URL, "EMPTY", empty.URL, "FORM", decision)
	const inline, other = "<template>", "https://example.com"
	for _, step := range []struct {
		args, variable string
		code           int
		stdout, stderr string
	}{
		{"assets show", "", 0, "", "inline, since no URL is known"},
		{"skill", "", 2, "", "Run `askform assets use`"},
		{"assets use example.com", "", 2, "", "begin with https://"},
		{"assets use GOOD/a/", "", 0, "", "A form from GOOD will not load there"},
		{"assets use EMPTY", "", 2, "", "askform.js gave status 404 Not Found\naskform.wasm.gz gave status 404"},
		{"assets show", "", 0, "GOOD/a\n", "remembered"},
		{"render FORM", "", 0, `"GOOD/a/askform.js"`, ""},
		{"skill", "", 0, `"GOOD/a/askform.js"`, "will not load there"},
		{"render FORM", other, 0, other + "/askform.js", ""},
		{"assets use GOOD", other, 0, "", other + " still wins"},
		{"render FORM --assets /mine", other, 0, `"/mine/askform.js"`, ""},
		{"render FORM --assets /mine --inline", other, 0, inline, ""},
		{"render FORM --assets=", "", 0, inline, ""},
		{"assets forget", "", 0, "", "The URL is forgotten"},
		{"render FORM", "", 0, inline, ""},
		{"assets forget", "", 0, "", "No URL was remembered"},
	} {
		t.Setenv("ASKFORM_ASSETS", step.variable)
		code, stdout, stderr := askform(t, "", strings.Fields(urls.Replace(step.args))...)
		matches := func(got, want string) bool {
			return strings.Contains(got, urls.Replace(want)) && (got == "") == (want == "")
		}
		if code != step.code || !matches(stdout, step.stdout) || !matches(stderr, step.stderr) {
			t.Errorf("%s: got %d, %.300q, %q", step.args, code, stdout, stderr)
		}
	}
}

// mockCDN answers every request in this process, and keeps their URLs.
type mockCDN struct{ asked []string }

func (m *mockCDN) RoundTrip(req *http.Request) (*http.Response, error) {
	m.asked = append(m.asked, req.URL.String())
	response := httptest.NewRecorder()
	web.Assets().ServeHTTP(response, req)
	return response.Result(), nil
}

func TestOnlyUseReachesTheCDN(t *testing.T) {
	const repository = "https://cdn.jsdelivr.net/gh/o/r@"
	cdn, transport, realBuild := &mockCDN{}, http.DefaultTransport, thisBuild
	build := debug.BuildInfo{Main: debug.Module{Path: "github.com/o/r", Version: "v1.2.3", Sum: "h1:x"}}
	http.DefaultTransport, thisBuild = cdn, func() *debug.BuildInfo { return &build }
	t.Cleanup(func() { http.DefaultTransport, thisBuild = transport, realBuild })
	defer askform(t, "", "assets", "forget")

	for _, args := range [][]string{{"render", decision}, {"skill"}, {"assets", "show"}} {
		_, stdout, stderr := askform(t, "", args...)
		if !strings.Contains(stdout, repository+"v1.2.3/web/dist") || cdn.asked != nil {
			t.Errorf("%v: got %.300s%s, after %v", args, stdout, stderr, cdn.asked)
		}
	}

	commit := strings.Repeat("a", 40)
	build.Main.Sum, build.Settings = "", []debug.BuildSetting{{Key: "vcs.revision", Value: commit}}
	code, _, stderr := askform(t, "", "assets", "use")
	_, stdout, _ := askform(t, "", "render", decision)
	if code != exitOK || len(cdn.asked) != 2 || strings.Contains(stderr, "Claude") {
		t.Errorf("got %s, after %v", stderr, cdn.asked)
	}
	for _, url := range cdn.asked {
		if !strings.HasPrefix(url, repository+commit+"/web/dist/") || !strings.Contains(stdout, `"`+url+`"`) {
			t.Errorf("%s was checked, and the fragment is %.300s", url, stdout)
		}
	}
}

func TestTheSkillIsShortAndRight(t *testing.T) {
	url := "https://cdn.jsdelivr.net/gh/askform/askform@" + strings.Repeat("0", 40) + "/web/dist"
	_, skill, stderr := askform(t, "", "skill", "--assets", url)
	if t.Log(len(skill), "bytes"); len(skill) >= 9000 || stderr != "" || strings.Contains(skill, "<no value>") {
		t.Errorf("got %s%s", stderr, skill)
	}
	examples := regexp.MustCompile("```json\n(.*)\n").FindAllStringSubmatch(skill, -1)
	for _, example := range examples {
		if _, err := validator.Compile([]byte(example[1])); err != nil {
			t.Error(err)
		}
	}
	taught := regexp.MustCompile("(?m)^- `\\w+`: ").FindAllString(skill, -1)
	if len(examples) == 0 || len(taught) != len(schema.Kinds())-3 || strings.Contains(skill, "`secret`") {
		t.Errorf("it has %d examples, and teaches %v", len(examples), taught)
	}
}

func TestNoTextQuestionTakesAFallbackForItsAnswer(t *testing.T) {
	form := `{"title":"T","fields":[{"id":"why","type":"textarea","text":"Why?"}]}`
	for _, message := range []string{
		fallback.Phrase, `"` + fallback.Phrase + `"`, `The form "T" ` + fallback.NotStarted,
		"The form " + fallback.NotShown + "\n```json\n{\"problems\":[]}\n```",
	} {
		for _, from := range []string{"auto", "text"} {
			path := t.TempDir() + "/reply"
			if err := os.WriteFile(path, []byte(message), 0o600); err != nil {
				t.Fatal(err)
			}
			if code, stdout, _ := askform(t, form, "validate", "-", path, "--from", from); code != exitNoAnswer {
				t.Errorf("%s: got %s", from, stdout)
			}
		}
	}
}
