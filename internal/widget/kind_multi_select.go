package widget

func init() {
	looks["multi_select"] = (*questionView).list
}
