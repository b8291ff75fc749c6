package grammar

// Rules are what the validator demands across keys, and no key's own words say.
var Rules = []string{
	"Options must differ. Wherever a key names one, spell it as in `options`.",
	"Put a guess in `default`, which must be a valid answer, and its source in `inferred_from`. " +
		"A confirm, ranking, review or assumption_review has no default.",
	"A confirm offers Approve and Abort, or your two `options`, and has no `recommended`. " +
		"A severity is low, medium, high or irreversible.",
	"A progress's `options` are exactly the labels of its blocked items. With none blocked, it only reports.",
	"A ranking's `suggested` lists `top_n` options, or all of them if there is no `top_n`.",
	"`show_if` names an earlier question. A boolean's values are \"Yes\" and \"No\".",
	"A date is YYYY-MM-DD. A field of rows has no default, recommended, allow_other or show_if.",
}
