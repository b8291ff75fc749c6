package schema

import "strings"

// JSON Schema has no bounds for dates. Days in ISO form sort as text does, so a pattern can state them.

// daysBefore matches every day that is earlier than the given one.
func daysBefore(day string) string {
	return differingFirstIn(day, func(digit int) string { return "0123456789"[:digit] })
}

// daysAfter matches every day that is later than the given one.
func daysAfter(day string) string {
	return differingFirstIn(day, func(digit int) string { return "0123456789"[digit+1:] })
}

// differingFirstIn matches what begins as day does, and then has one of the others in place of a digit.
func differingFirstIn(day string, others func(digit int) string) string {
	var ways []string
	for i, char := range day {
		if char == '-' {
			continue
		}
		if class := others(int(char - '0')); class != "" {
			ways = append(ways, day[:i]+"["+class+"]")
		}
	}
	return "^(" + strings.Join(ways, "|") + ")"
}

func (q *Question) dateLimits() string {
	lang := q.words()
	low, high := lang.Day(q.Earliest), lang.Day(q.Latest)
	var limits []string
	switch {
	case low != "" && high != "":
		limits = append(limits, lang.Say("limits.date.between", "low", low, "high", high))
	case low != "":
		limits = append(limits, lang.Say("limits.date.least", "low", low))
	case high != "":
		limits = append(limits, lang.Say("limits.date.most", "high", high))
	}
	if q.NotBefore != nil {
		limits = append(limits, lang.Say("limits.date.not_before", "question", q.NotBefore.Text))
	}
	return strings.Join(limits, " ")
}
