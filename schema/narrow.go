package schema

import "slices"

// Narrowing says how a question is asked again.
type Narrowing struct {
	// Shown is true once the question's condition is known to be met.
	Shown bool
	// Ruled holds the keys of the items that need not be asked again.
	Ruled map[string]bool
	// Rejected is the earlier answer, if it was wrong, and Problem says so.
	Rejected any
	Problem  string
}

// Narrow returns a copy of q that asks only what is still open. Its Source is
// changed to match, for a browser to compile.
func (q *Question) Narrow(n Narrowing) *Question {
	c := *q
	c.Source = slices.Clone(q.Source)
	drop := func(key string) {
		c.Source = slices.DeleteFunc(c.Source, func(m Member) bool { return m.Key == key })
	}
	if n.Shown {
		c.ShowIf = nil
		drop("show_if")
	}
	if n.Problem != "" {
		c.Rejected, c.Help = n.Rejected, n.Problem
		if q.Help != "" {
			c.Help += "\n" + q.Help
		}
		c.Source.Set("help_text", c.Help)
	}
	if len(n.Ruled) == 0 {
		return &c
	}

	c.Items = nil
	rows, open := q.Source.list(q.itemsKey), []any{}
	for i, item := range q.Items {
		if !n.Ruled[item.Key] {
			c.Items, open = append(c.Items, item), append(open, rows[i])
		}
	}
	c.Source.Set(q.itemsKey, open)
	narrowed := func(key string, proposal any) any {
		rulings, _ := proposal.(Object)
		rulings = slices.DeleteFunc(slices.Clone(rulings), func(m Member) bool { return n.Ruled[m.Key] })
		if len(rulings) == 0 {
			drop(key)
			return nil
		}
		c.Source.Set(key, rulings)
		return rulings
	}
	c.Suggested = narrowed("suggested", q.Suggested)
	if c.Default = narrowed("default", q.Default); c.Default == nil {
		c.InferredFrom = ""
		drop("inferred_from")
	}
	return &c
}
