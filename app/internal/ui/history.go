package ui

// History is the rule by which a page's changes enter the browser's history:
// Back undoes a step, and a run of typing in one field is one step.
type History struct {
	Frame    Frame
	typingIn string // the field whose typing made the current entry
}

// Open returns the query of an address that the browser has gone to. Call it in OnNav.
func (h *History) Open() string {
	h.typingIn = ""
	return h.Frame.Query()
}

// Step records a change that Back undoes.
func (h *History) Step(query string) {
	h.typingIn = ""
	h.Frame.Push(query)
}

// Type records a key in a field, and reports whether that began a new step.
// Text that replaces what the field held always does, so that Back restores it.
func (h *History) Type(field, query string, replaces bool) (began bool) {
	switch {
	case query == h.Frame.Query():
		// No entry is made, so the next key must not rewrite this one.
		return false
	case field == h.typingIn && !replaces:
		h.Frame.Replace(query)
		return false
	}
	h.typingIn = field
	h.Frame.Push(query)
	return true
}

// Amend records a change too slight for a step, such as a selection.
func (h *History) Amend(query string) { h.Frame.Replace(query) }
