package surface_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/askform/askform/schema"
	"github.com/askform/askform/surface"
	"github.com/askform/askform/validator"
)

// person knows what they want to answer, and finds how from what a surface shows.
type person struct {
	*testing.T
	form  *validator.Form // as it now stands
	wants schema.Object
}

func TestEverySurfaceGivesBackWhatThePersonMeant(t *testing.T) {
	elicit := func(to surface.Name, options surface.Options) func(*person) {
		return func(p *person) { p.reply(p.fillIn(render(p, p.form, to, options)), surface.Elicit) }
	}
	for name, play := range map[string]func(*person){
		"text":       func(p *person) { p.reply(p.write(render(p, p.form, surface.Text, surface.Options{})), surface.Text) },
		"askuser":    (*person).useTool,
		"acp":        elicit(surface.ACP, surface.Options{}),
		"2025-06-18": elicit(surface.Elicit, surface.Options{Protocol: "2025-06-18"}),
		"2025-11-25": elicit(surface.Elicit, surface.Options{}),
		"basic":      func(p *person) { p.reply(p.fillIn(renderBasic(p, p.form, false)), surface.Elicit) },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			for seed := range uint64(300) {
				definition, answers := drawer{rand.New(rand.NewPCG(seed, 1))}.form()
				form := compile(t, asJSON(t, definition))
				meant := form.Validate([]byte(asJSON(t, answers)))
				if !meant.Success {
					t.Fatalf("seed %d: %v", seed, meant.Problems)
				}
				if len(meant.Responses) == 0 {
					continue // Leaving everything blank is no answer.
				}
				p := person{T: t, form: form, wants: meant.Responses}
				// A round for each level of conditions, and one for a list that splits in two ways.
				for round := 0; round < 6 && len(p.form.Definition().Questions) > 0; round++ {
					play(&p)
				}
				if got := p.form.Judge(); summary(got) != summary(meant) {
					t.Fatalf("seed %d: got %s %v, want %s, for %s", seed, summary(got), got.Problems, summary(meant), asJSON(t, definition))
				}
			}
		})
	}
}

func (p *person) reply(reply string, from surface.Name) {
	p.form = after(p, p.form, reply, from)
}

// wanted returns the picks for a question, or for its part with a number from 1:
// the options' places in q.StartingOrder, and any own words.
func (p *person) wanted(q *schema.Question, part int) (picks []int, own string) {
	answer := p.wants.Get(q.ID)
	if order, ok := answer.([]any); ok && part > 0 {
		answer = order[part-1]
	} else if rulings, ok := answer.(schema.Object); ok && part > 0 {
		answer = rulings.Get(q.Items[part-1].Key)
	}
	list, ok := answer.([]any)
	if !ok && answer != nil {
		list = []any{answer}
	}
	for _, entry := range list {
		if words, ok := entry.(schema.Object); ok {
			own = words[0].Value.(string)
		} else {
			picks = append(picks, slices.IndexFunc(q.StartingOrder(), func(o schema.Option) bool { return o.Value == entry }))
		}
	}
	return picks, own
}

var (
	heading  = regexp.MustCompile(`(?m)^## (?:(\d+)\. )?`)
	numbered = regexp.MustCompile(`(?m)^- (?:\(.\)|[☐☑]) (#?\d+)`)
)

// write answers a text form by the numbers that it shows.
func (p *person) write(shown string) string {
	var lines []string
	sections := heading.Split(shown, -1)[1:]
	for i, match := range heading.FindAllStringSubmatch(shown, -1) {
		number, _ := strconv.Atoi(match[1])
		q, key := p.form.Whole().Questions[max(number, 1)-1], strconv.Itoa(max(number, 1))
		choose := func(part int, ownKey string) string {
			picks, own := p.wanted(q, part)
			var entries []string
			for _, at := range picks {
				entries = append(entries, numbered.FindAllStringSubmatch(sections[i], -1)[at][1])
			}
			if own != "" {
				entries = append(entries, ownKey+": "+own)
			}
			return strings.Join(entries, ", ")
		}
		answer := fmt.Sprint(p.wants.Get(q.ID))
		switch {
		case !p.wants.Has(q.ID):
			answer = "skip"
		case q.Shape == schema.ShapeRulings:
			for part := range q.Items {
				lines = append(lines, fmt.Sprintf("%s.%d: %s", key, part+1, choose(part+1, "edit")))
			}
			continue
		case len(q.Options) > 0:
			answer = choose(0, "other")
		case answer == "skip":
			answer = `"skip"`
		}
		if !p.wants.Has(q.ID) && (q.Required || slices.ContainsFunc(q.Options, func(o schema.Option) bool { return o.Label == "skip" })) {
			answer = ""
		}
		if strings.Contains(shown, "a line for each question") {
			answer = key + ": " + strings.ReplaceAll(answer, "\n", "\n  ")
		}
		lines = append(lines, answer)
	}
	return strings.Join(lines, "\n")
}

var pageHeader = regexp.MustCompile(`^([A-E]).*?(?: (\d+))?(?: (\d)/\d)?$`)

// useTool answers each batch as the host would report it, and then the chat.
func (p *person) useTool() {
	input := askUser(p, p.form)
	checkToolLimits(p.T, input)
	var outputs []any
	for _, batch := range input.Batches {
		answers := map[string]string{}
		for _, question := range batch.Questions {
			answers[question.Question] = p.pick(question)
		}
		outputs = append(outputs, map[string]any{"answers": answers})
	}
	if input.Text != "" {
		outputs = append(outputs, p.write(input.Text))
	}
	p.reply(asJSON(p, outputs), surface.AskUser)
}

func (p *person) pick(question toolQuestion) string {
	place := pageHeader.FindStringSubmatch(question.Header)
	if place == nil {
		p.Fatalf("the header %q names no question", question.Header)
	}
	q := p.form.Whole().Questions[place[1][0]-'A']
	part, _ := strconv.Atoi(place[2])
	page, _ := strconv.Atoi(place[3])
	picks, own := p.wanted(q, part)
	var labels []string
	for _, at := range picks {
		label := q.StartingOrder()[at].Label
		for _, o := range question.Options {
			if isTitleOf(o.Label, label) && !strings.HasPrefix(o.Description, "The list is spread") {
				labels = append(labels, o.Label)
			}
		}
	}
	if own != "" && page <= 1 {
		labels = append(labels, own)
	}
	switch {
	case !p.wants.Has(q.ID):
		return "[No preference]"
	case labels == nil:
		return question.Options[len(question.Options)-1].Label
	}
	for i, label := range labels {
		if question.MultiSelect && (strings.Contains(label, ", ") || strings.Contains(label, `"`)) {
			labels[i] = schema.FormatJSON(label)
		}
	}
	return strings.Join(labels, ", ")
}

var propertyName = regexp.MustCompile(`^q(\d+)_.*?(?:_(\d+))?(_custom|_text)?$`)

// fillIn answers an elicitation by the titles that it shows.
func (p *person) fillIn(params string) string {
	type choice struct{ Const, Title string }
	var request struct {
		RequestedSchema struct {
			Properties map[string]struct {
				Type            string
				OneOf           []choice
				Enum, EnumNames []string
				Items           struct{ AnyOf []choice }
			}
		}
	}
	if err := json.Unmarshal([]byte(params), &request); err != nil {
		p.Fatal(err)
	}
	content := map[string]any{}
	for name, property := range request.RequestedSchema.Properties {
		place := propertyName.FindStringSubmatch(name)
		number, _ := strconv.Atoi(place[1])
		part, _ := strconv.Atoi(place[2])
		q := p.form.Whole().Questions[number-1]
		switch {
		case !p.wants.Has(q.ID):
			continue
		case property.Type == "boolean":
			picks, _ := p.wanted(q, 0)
			content[name] = slices.Contains(picks, part-1)
			continue
		case len(q.Options) == 0:
			if content[name] = p.wants.Get(q.ID); property.Type == "string" {
				content[name] = fmt.Sprint(content[name])
			}
			continue
		}
		choices := slices.Concat(property.OneOf, property.Items.AnyOf)
		for i, value := range property.Enum {
			choices = append(choices, choice{value, property.EnumNames[i]})
		}
		picks, own := p.wanted(q, part)
		values := []string{}
		for _, at := range picks {
			label := q.StartingOrder()[at].Label
			if i := slices.IndexFunc(choices, func(c choice) bool { return isTitleOf(c.Title, label) }); i >= 0 {
				values = append(values, choices[i].Const)
			} else {
				values = append(values, "#"+strconv.Itoa(at+1))
			}
		}
		switch {
		case place[3] != "":
			content[name] = own
		case property.Type == "array":
			content[name] = values
		case len(values) > 0:
			content[name] = strings.Join(values, ", ")
		case q.AllowEdit:
			content[name] = schema.EditKey
		}
	}
	return asJSON(p, map[string]any{"action": "accept", "content": content})
}

func isTitleOf(title, label string) bool {
	return title == label || strings.HasPrefix(title, label+" (")
}
