package schema

// ReadContent returns the "content" of a form, a question, an option or an item, whose
// keys have passed [FormSchema]. One that names a file still to be read is none.
func ReadContent(def Object) Content {
	if named := def.object("content"); named != nil {
		c := Content{Text: named.text("text"), Name: named.text("name")}
		if images := named.object("images"); len(images) > 0 {
			held := map[string]string{}
			for _, image := range images {
				held[image.Key], _ = image.Value.(string)
			}
			c.Images = &held
		}
		return c
	}
	return Content{Text: def.text("content")}
}

// Contents returns all the content of a form, in order.
func (f *Form) Contents() (all []Content) {
	add := func(c Content) {
		if c.Text != "" {
			all = append(all, c)
		}
	}
	add(f.Content)
	for _, q := range f.Questions {
		add(q.Content)
		if q.Previous != nil {
			add(q.Previous.Content)
		}
		for _, item := range q.Items {
			add(item.Content)
		}
		for _, o := range q.Options {
			add(o.Content)
		}
	}
	return all
}
