package inbox_test

import (
	"errors"
	"testing"

	"github.com/askform/askform/server/inbox"
	"github.com/askform/askform/validator"
)

func TestACancelledQuestionHasNoAnswer(t *testing.T) {
	in, err := inbox.New(inbox.Options{Home: t.TempDir()})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = in.Close() })
	id, askErr := in.Ask(inbox.Question{Form: []byte(`{"title":"T","fields":[{"id":"a","type":"boolean","text":"Go?"}]}`)})
	cancelErr := in.Cancel(id)
	result, waitErr := in.Wait(t.Context(), id)
	err = errors.Join(askErr, cancelErr, waitErr)
	if err != nil || result.Status != validator.Cancelled {
		t.Errorf("got %s, %v", result.Status, err)
	}
	err = in.Cancel("never asked")
	if !errors.Is(err, inbox.ErrNotFound) {
		t.Errorf("got %v", err)
	}
}
