// Package compat holds only tests. They compare the library and the command line with each release, as recorded
// in testdata/RELEASE. The app's links and stored values have theirs in app/e2e. See docs/architecture.md.
package compat
