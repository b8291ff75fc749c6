package assets

import (
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strings"

	"github.com/askform/askform/internal/output"
)

// Folder reads the URL of a folder that any page could load from, or of either file in it.
func Folder(given string) (string, error) {
	u, err := url.Parse(strings.TrimSpace(given))
	switch {
	case err != nil || u.Scheme != "https" && u.Scheme != "http" || u.Hostname() == "":
		return "", fmt.Errorf("%q is not a whole URL: begin with https:// and a host", given)
	case u.User != nil:
		return "", errors.New("the URL has a user's name or password, which the model would read in every fragment")
	case u.RawQuery != "" || u.ForceQuery || u.Fragment != "":
		return "", fmt.Errorf("%q has a ? or a #: give the folder's URL alone", given)
	}
	folder := u.String()
	for _, file := range []string{output.ScriptFile, output.ModuleFile} {
		folder = strings.TrimSuffix(folder, "/"+file)
	}
	return strings.TrimRight(folder, "/"), nil
}

// claudeHosts are those that Claude's show_widget is reported to load from, over HTTPS.
var claudeHosts = []string{"cdn.jsdelivr.net", "unpkg.com", "esm.sh", "cdnjs.cloudflare.com"}

// Caution is a sentence for the person if Claude would not load from a [Folder], and else "".
func Caution(folder string) string {
	u, err := url.Parse(strings.ToLower(folder))
	if err != nil || u.Scheme == "https" && slices.Contains(claudeHosts, strings.TrimSuffix(u.Host, ":443")) {
		return ""
	}
	return fmt.Sprintf("Claude is reported to allow only https:// on %s. A form from %s://%s will not load there.",
		strings.Join(claudeHosts, ", "), u.Scheme, u.Host)
}
