package surface_test

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/askform/askform/schema"
	"github.com/askform/askform/surface"
	"github.com/askform/askform/validator"
)

func listOf(count int, reply string) string {
	return schema.FormatJSON(slices.Repeat([]any{reply}, count))
}

func manyOptions(t *testing.T) *validator.Form {
	t.Helper()
	options := make([]string, schema.MaxOptions)
	for i := range options {
		options[i] = fmt.Sprintf(`"o%d"`, i)
	}
	return formOf(t, `"type":"single_select","options":[`+strings.Join(options, ",")+`]`)
}

func TestALargeFormTakesFewerReplies(t *testing.T) {
	small, large := formOf(t, `"type":"boolean"`), manyOptions(t)
	for _, c := range []struct {
		form    *validator.Form
		replies string
		fits    bool
	}{
		{small, listOf(2000, "1"), true},
		{small, listOf(3, listOf(1000, "1")), false},
		{large, listOf(20, "1"), true},
		{large, listOf(125, "1"), false},
	} {
		if result := judge(t, c.form, c.replies, surface.Auto); result.Success != c.fits || !c.fits && summary(result) != ":too_large" {
			t.Errorf("%d bytes of replies: got %s", len(c.replies), summary(result))
		}
	}
}

func TestRepliesAreNotReadForACallerWhoHasLeft(t *testing.T) {
	ctx, leave := context.WithCancel(t.Context())
	leave()
	// Had it been read, the second would be a syntax problem.
	if result := judge(t, formOf(t, `"type":"boolean"`).WithContext(ctx), `["1","{"]`, surface.Auto); result.Status != validator.Cancelled {
		t.Errorf("got %s", summary(result))
	}
}
