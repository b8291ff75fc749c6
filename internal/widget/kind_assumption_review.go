package widget

func init() {
	looks["assumption_review"] = (*questionView).rulings
}
