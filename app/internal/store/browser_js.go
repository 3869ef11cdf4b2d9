package store

import "syscall/js"

var local, session = unlisted(open("localStorage")), open("sessionStorage")

// Local returns the storage that outlives the tab.
func Local() Storage { return local }

// Session returns the storage that outlives only a reload.
func Session() Storage { return session }

// open returns storage that lasts as long as the page if the browser's is blocked.
func open(name string) (storage Storage) {
	defer func() {
		if recover() != nil {
			storage = Memory{}
		}
	}()
	// Even reading the property can throw, and Go catches that only in a call.
	area := js.Global().Get("Reflect").Call("get", js.Global(), name)
	area.Call("getItem", prefix)
	return browser{area}
}

// unlisted replaces window.localStorage with its methods alone. At its start
// and then each minute go-app lists and parses every stored value, which stalls
// the page on a large tree, and kills it where storage is blocked.
func unlisted(storage Storage) Storage {
	methods := map[string]any{}
	if b, ok := storage.(browser); ok {
		for _, name := range []string{"getItem", "setItem", "removeItem", "key", "clear"} {
			methods[name] = b.area.Get(name).Call("bind", b.area)
		}
	}
	standIn := js.Global().Get("Object").Call("create", methods)
	js.Global().Get("Reflect").Call("defineProperty", js.Global(), "localStorage", map[string]any{"value": standIn})
	return storage
}

type browser struct{ area js.Value }

// call reports false where the browser throws, as it does when storage is full.
func (b browser) call(method string, args ...any) (result js.Value, ok bool) {
	defer func() { ok = recover() == nil }()
	return b.area.Call(method, args...), true
}

func (b browser) Get(key string) (string, bool) {
	value, ok := b.call("getItem", key)
	if !ok || value.Type() != js.TypeString {
		return "", false
	}
	return value.String(), true
}

func (b browser) Set(key, value string) bool {
	_, ok := b.call("setItem", key, value)
	return ok
}

func (b browser) Delete(key string) { b.call("removeItem", key) }
