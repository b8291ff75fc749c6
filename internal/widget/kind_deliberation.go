package widget

// A deliberation is a decision whose options carry their voices as chips.
func init() {
	looks["deliberation"] = decision
}
