package work

import (
	"fmt"
	"syscall/js"
)

// Browser returns a spawner of Web Workers that run the script. Messages pass
// through dispatch, which must run them later on the clients' goroutine.
func Browser(script string, dispatch func(func())) Spawner {
	return func(receive func(Message)) Port {
		send := func(kind Kind, body string) { dispatch(func() { receive(Message{kind, body}) }) }
		port, err := newWebWorker(script)
		if err != nil {
			send(KindUnavailable, err.Error())
			return noWorker{}
		}
		started := false
		port.listen("onmessage", func(event js.Value) {
			data := event.Get("data")
			started = true
			send(Kind(data.Get("kind").String()), data.Get("body").String())
		})
		port.listen("onerror", func(event js.Value) {
			event.Call("preventDefault")
			if started {
				send(KindExit, event.Get("message").String())
			} else {
				send(KindUnavailable, script)
			}
		})
		port.worker.Call("postMessage", js.Global().Get("tilemindProgram")) // compiled already, by web/boot.js
		return port
	}
}

type webWorker struct {
	worker    js.Value
	listeners map[string]js.Func
}

func newWebWorker(script string) (w *webWorker, err error) {
	defer func() {
		if thrown := recover(); thrown != nil {
			err = fmt.Errorf("%v", thrown)
		}
	}()
	return &webWorker{js.Global().Get("Worker").New(script), map[string]js.Func{}}, nil
}

func (w *webWorker) listen(property string, handle func(event js.Value)) {
	w.listeners[property] = js.FuncOf(func(_ js.Value, args []js.Value) any {
		handle(args[0])
		return nil
	})
	w.worker.Set(property, w.listeners[property])
}

func (w *webWorker) Post(job, request string) {
	w.worker.Call("postMessage", map[string]any{"job": job, "body": request})
}

func (w *webWorker) Terminate() {
	w.worker.Call("terminate")
	for property, listener := range w.listeners {
		w.worker.Set(property, js.Null())
		listener.Release()
	}
}
