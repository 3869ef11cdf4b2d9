package store

import "syscall/js"

// Local returns the storage that outlives the tab.
func Local() Storage { return browser("localStorage") }

// Session returns the storage that outlives only a reload.
func Session() Storage { return browser("sessionStorage") }

type browser string

// call reports false where the browser throws: when storage is full or blocked.
func (b browser) call(method string, args ...any) (result js.Value, ok bool) {
	defer func() { ok = recover() == nil }()
	// Even reading the property can throw, and Go catches that only in a call.
	storage := js.Global().Get("Reflect").Call("get", js.Global(), string(b))
	return storage.Call(method, args...), true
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
