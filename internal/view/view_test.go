package view

import (
	"reflect"
	"testing"

	"github.com/askform/askform/internal/words"
	"github.com/askform/askform/schema"
)

func TestEachItemStandsOnce(t *testing.T) {
	shipped := schema.Item{Label: "Deploy", Tag: done}
	stuck := schema.Item{Label: "Deploy", Tag: blocked, Detail: "No key"}
	again := schema.Item{Label: "Deploy", Tag: blocked, Detail: "No quota"}
	q := &schema.Question{Items: []schema.Item{shipped, stuck, again}, Options: []schema.Option{{Label: "Deploy"}}}

	board := ProgressOf(q)
	if want := []Offer{{Detail: "No key"}}; !reflect.DeepEqual(board.Offers, want) {
		t.Errorf("a board offers %+v", board.Offers)
	}
	for i, want := range []Bucket{
		{Tone: words.Good, Count: 1, Listed: []schema.Item{shipped}},
		{Tone: words.Warn, Listed: []schema.Item{}},
		{Tone: words.Bad, Count: 2, Listed: []schema.Item{again}, HoldsOffers: true},
	} {
		want.Title = board.Buckets[i].Title
		if !reflect.DeepEqual(board.Buckets[i], want) {
			t.Errorf("bucket %d is %+v", i, board.Buckets[i])
		}
	}

	q.Style = "report"
	want := Progress{Offers: []Offer{{Tag: done}}, Listed: []schema.Item{stuck, again}}
	if report := ProgressOf(q); !reflect.DeepEqual(report, want) {
		t.Errorf("a report is %+v", report)
	}
}

func TestSidesAreTheAgentsAndThePersons(t *testing.T) {
	agents, persons, third := schema.Option{Recommended: true}, schema.Option{UserPosition: true}, schema.Option{}
	sides := Sides(&schema.Question{Options: []schema.Option{agents, persons, third}})
	if len(sides) != 2 || !sides[0].IsAgents || sides[1].IsAgents {
		t.Errorf("got %+v", sides)
	}
	for _, options := range [][]schema.Option{{agents}, {agents, third}, {persons, third}} {
		if sides := Sides(&schema.Question{Options: options}); sides != nil {
			t.Errorf("%+v have the sides %+v", options, sides)
		}
	}
}
