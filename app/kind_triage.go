package app

func init() {
	looks["triage"] = (*questionView).rulings
}
