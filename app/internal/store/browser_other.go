//go:build !js

package store

// Local returns empty storage: this is no browser.
func Local() Storage { return Memory{} }

// Session returns empty storage: this is no browser.
func Session() Storage { return Memory{} }
