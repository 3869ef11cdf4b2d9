//go:build !js

package work

// Browser returns a spawner whose workers never start: this is no browser.
func Browser(script string, dispatch func(func())) Spawner {
	return func(receive func(Message)) Port {
		dispatch(func() { receive(Message{KindUnavailable, script}) })
		return noWorker{}
	}
}
