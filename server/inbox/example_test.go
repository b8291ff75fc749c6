package inbox_test

import (
	"context"
	"fmt"
	"os"
	"time"

	"github.com/askform/askform/server/inbox"
)

func Example() {
	home, _ := os.MkdirTemp("", "inbox") // Leave Home empty for the user's own inbox.
	defer os.RemoveAll(home)             //nolint:errcheck // It is temporary.
	in, _ := inbox.New(inbox.Options{Home: home})
	defer in.Close() //nolint:errcheck // Every write is already on the disk.

	id, _ := in.Ask(inbox.Question{
		ID:   "release",
		Form: []byte(`{"title": "Release", "fields": [{"id": "go", "type": "boolean", "text": "Ship it?"}]}`),
	})
	ctx, cancel := context.WithTimeout(context.Background(), 10*time.Millisecond)
	defer cancel()
	result, _ := in.Wait(ctx, id)
	fmt.Println(result.Status, result.RequestID)
	// Output: pending release
}
