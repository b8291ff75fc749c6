package widget

import "github.com/maxence-charriere/go-app/v10/pkg/app"

func init() {
	looks["secret"] = secret
}

// secret is drawn locked, and only a page that can keep one unlocks it. Its field has no
// name, so the script that reads, saves and echoes the others never sees it.
func secret(v *questionView) app.UI {
	control := input("password", "af-field").Attr("id", v.id("c")).Attr("aria-describedby", v.describedBy()).
		Attr("autocomplete", "off").Attr("disabled", true).Attr("dir", "ltr")
	return v.field("af-secret", control,
		v.panel("p", text(v.Say("secret.elsewhere"))).Class("af-elsewhere", "af-while-open"),
		element("small", "af-kept", "af-while-open").Attr("hidden", true).Body(text(v.Say("secret.kept"))),
	).Attr("data-af-mask", literal(v.Say("secret.hidden")))
}
