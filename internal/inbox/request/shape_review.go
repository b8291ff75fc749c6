package request

import (
	"github.com/askform/askform/internal/content"
	"github.com/askform/askform/internal/files"
	"github.com/askform/askform/internal/inbox/store"
	"github.com/askform/askform/schema"
	"github.com/askform/askform/validator"
)

// reviewsIn gives the reviews that a form shows.
func reviewsIn(form *validator.Form) (reviews []*schema.Question) {
	for _, q := range form.Definition().Questions {
		if q.Shape == schema.ShapeReview {
			reviews = append(reviews, q)
		}
	}
	return reviews
}

// WithContext gives the ids of the reviews for which [Context] can work.
func WithContext(r store.Request) (ids []string) {
	form, err := Form(r)
	if err != nil {
		return nil
	}
	for _, q := range reviewsIn(form) {
		if files.HasContext(q.Content) {
			ids = append(ids, q.ID)
		}
	}
	return ids
}

// Context is [files.Context] for one of a request's reviews.
func Context(r store.Request, questionID, path string, from, to int) (lines []content.Line, total int, err error) {
	form, err := Form(r)
	if err != nil {
		return nil, 0, err
	}
	for _, q := range reviewsIn(form) {
		if q.ID == questionID {
			return files.Context(q.Content, path, from, to)
		}
	}
	return nil, 0, files.ErrNoContext
}
