package pane

import (
	"context"
	"strings"

	"github.com/askform/askform/internal/session"
)

// These open and close a key or a certificate.
const keyBegins, keyEnds = "-----BEGIN ", "-----END "

// putSecret is [dialogue.put] with nothing shown of what is typed, and none of it kept if the reading ends early.
func (d dialogue) putSecret(ctx context.Context, i int, hints []string) error {
	q := d.questions[i]
	restore, err := d.HideTyping()
	if err != nil {
		return err
	}
	defer restore()
	if d.asked[i] {
		d.say(hints...)
	} else {
		d.say("\n"+q.Text, q.HelpText, q.Limits(), d.lang.Say("secret.kept"), d.lang.Say("terminal.lines.hidden"))
	}
	d.asked[i] = true
	for {
		typed, err := d.readSecret(ctx)
		d.say("\n")
		if err != nil || strings.TrimSpace(typed) == "" {
			return err
		}
		path, err := d.localFiles().KeepSecret(q, typed)
		if err == nil {
			d.enter(q, session.Entry{Path: path})
			return nil
		}
		d.say(err.Error())
	}
}

// readSecret gives one line without its break, or several with each of theirs. A paste may arrive in pieces,
// so several lines end only at an empty one, or at the line that closes a key.
func (d dialogue) readSecret(ctx context.Context) (string, error) {
	secret, err := d.read(ctx)
	if line := strings.TrimRight(secret, "\n"); !strings.Contains(line, "\n") && !strings.HasPrefix(line, keyBegins) {
		return line, err
	}
	secret += "\n"
	for isTold := false; ; {
		begun, ended := strings.Count(secret, keyBegins), strings.Count(secret, keyEnds)
		if begun > 0 && ended >= begun {
			return secret, nil
		}
		if !isTold && begun == 0 {
			isTold = true
			d.say("\n" + d.lang.Say("terminal.lines.more"))
		}
		more, err := d.read(ctx)
		// An empty line may be a part of a key, but two are not.
		if err != nil || more == "" && (begun == 0 || strings.HasSuffix(secret, "\n\n")) {
			return strings.TrimRight(secret, "\n") + "\n", err
		}
		secret += more + "\n"
	}
}
