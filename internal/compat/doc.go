// Package compat holds only tests. They hold the checkout to what the docs of the current release promise, and open
// what each release stored, as recorded in testdata/RELEASE. The app's links and storage have theirs in app/e2e.
package compat
