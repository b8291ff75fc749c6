package main

import (
	"bytes"

	"github.com/spf13/cobra"

	"github.com/askform/askform/internal/files"
	"github.com/askform/askform/internal/inbox"
	"github.com/askform/askform/validator"
)

// askWithFiles asks a form with its files as they are, or resumes a question with them as they were.
func askWithFiles(cmd *cobra.Command, in *inbox.Inbox, q inbox.Question) (id string, err error) {
	_, err = validator.Compile(q.Form)
	if !files.Wanted(err) {
		return in.Ask(q)
	}
	shown := files.Shown{Definition: q.Form, Scope: "ask " + q.ID}
	earlier, err := shown.Recall()
	if err != nil {
		return "", err
	}
	q.Form, err = files.Reader{}.Fill(q.Form)
	if earlier != nil {
		if !bytes.Equal(earlier, q.Form) {
			say(cmd.ErrOrStderr(), "The form's files have changed since it was asked. "+
				"The result is for what the person was shown; to ask about them as they are, use another --id.")
		}
		q.Form, err = earlier, nil
	}
	if err == nil {
		id, err = in.Ask(q)
	}
	if err != nil {
		return "", err
	}
	shown.Scope = "ask " + id
	return id, shown.Keep(q.Form)
}
