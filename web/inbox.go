package web

import (
	"crypto/sha256"
	_ "embed"
	"encoding/base64"
	"strings"
)

//go:embed inbox.html
var inboxHTML string

// Inbox returns the document of the inbox's page, and the Content-Security-Policy
// to send with it. It works only with the routes of package inbox.
func Inbox() (document, policy string) {
	script := built("inbox.js")
	sum := sha256.Sum256(script)
	return strings.Replace(inboxHTML, "<script>", "<script>"+string(script), 1),
		"default-src 'none'; script-src 'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "' 'wasm-unsafe-eval'; " +
			"style-src 'unsafe-inline'; img-src data:; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
}
