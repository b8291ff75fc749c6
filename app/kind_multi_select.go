package app

func init() {
	looks["multi_select"] = (*questionView).list
}
