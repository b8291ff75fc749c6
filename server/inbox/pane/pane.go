// Package pane is the inbox in a terminal. It works on the same store as the inbox's
// page, so a draft begun in one goes on in the other, and the first answer stands.
//
// It draws on the controlling terminal, and leaves standard input and output alone. With
// TERM=dumb, or with ACCESSIBLE set, it asks line by line.
package pane

import (
	"context"

	whole "github.com/askform/askform/internal/inbox"
	"github.com/askform/askform/internal/terminal/pane"
	"github.com/askform/askform/server/inbox"
)

// Ask puts one request before the person, until it is finished or ctx ends. Ctrl-C
// withdraws it. It leaves a record in the terminal, and reports whether that tells how the
// request ended. folder is [inbox.Options].Home. It suits [inbox.Options].Elsewhere.
func Ask(ctx context.Context, folder, id string) (ended bool, err error) {
	return pane.Ask(ctx, folder, id)
}

// Watch shows the queue, and each request as it comes, until the person quits or ctx ends.
// Meanwhile it counts as an open tab of in's page. folder is the Home of in's options.
func Watch(ctx context.Context, folder string, in *inbox.Inbox) error {
	return pane.Watch(ctx, folder, (*whole.Inbox)(in))
}
