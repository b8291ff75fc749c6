package pane

import (
	"strings"

	"github.com/askform/askform/internal/inbox/request"
	"github.com/askform/askform/internal/terminal/paint"
)

// lead stands above the form, where no question can draw: who asks, and an approval's call in full.
func (o *openRequest) lead(width int) []paint.Text {
	var byline paint.Text
	if o.IsApproval {
		byline = paint.Warn.Of("[" + o.lang.Say("inbox.approval") + "] ")
	}
	if o.Agent != "" && o.Agent != o.form.Whole().Agent {
		byline += paint.Faint.Of(o.lang.Say("inbox.asked_by", "agent", o.Agent))
	}
	if byline == "" {
		return nil
	}
	lines := byline.Wrap(width)
	if o.call == nil {
		return lines
	}
	part := func(name, text string, style paint.Style) {
		if label := paint.Faint.Of(name + ": "); text != "" {
			lines = append(lines, paint.Hang(label, style.Exact(text, width-label.Width()))...)
		}
	}
	part(o.lang.Say("inbox.call.tool"), o.call.Tool, paint.Normal)
	if o.call.Folder == "" {
		part(o.lang.Say("inbox.call.folder"), o.lang.Say("inbox.call.any_folder"), paint.Warn)
	}
	part(o.lang.Say("inbox.call.folder"), o.call.Folder, paint.Normal)
	part(o.lang.Say("inbox.call.chat"), o.call.Chat, paint.Normal)
	lines = append(lines, listing(o.lang.Say("inbox.call.subject"), o.call.Subject, width)...)
	return append(lines, listing(o.lang.Say("inbox.call.detail"), o.call.Detail, width)...)
}

var rowStyles = map[string]paint.Style{
	"added": paint.Good, "removed": paint.Bad, "remark": paint.Faint, "gap": paint.Warn,
}

func listing(name string, l request.Listing, width int) []paint.Text {
	if len(l.Rows) == 0 {
		return nil
	}
	highest := 0
	for _, row := range l.Rows {
		highest = max(highest, row.Number)
	}
	lines := (paint.Faint.Of(name+":") + paint.Warn.Badge(l.Extent)).Wrap(width)
	for _, row := range l.Rows {
		text := strings.TrimSuffix(row.Text, "\n")
		lines = append(lines, paint.Numbered(text, rowStyles[row.Look], row.Number, highest, width)...)
	}
	return lines
}
