package work

import "syscall/js"

// Serve answers the page for the rest of the worker's life.
func (s *Server) Serve() {
	send := func(m Message) {
		js.Global().Call("postMessage", map[string]any{"kind": string(m.Kind), "body": m.Body})
	}
	// A handler may block, which a callback from JavaScript must not.
	requests := make(chan js.Value, 1)
	js.Global().Set("onmessage", js.FuncOf(func(_ js.Value, args []js.Value) any {
		requests <- args[0].Get("data")
		return nil
	}))
	for request := range requests {
		s.Answer(request.Get("job").String(), request.Get("body").String(), send)
	}
}
