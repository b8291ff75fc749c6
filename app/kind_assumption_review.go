package app

func init() {
	looks["assumption_review"] = (*questionView).rulings
}
