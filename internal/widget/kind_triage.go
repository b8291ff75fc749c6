package widget

func init() {
	looks["triage"] = (*questionView).rulings
}
