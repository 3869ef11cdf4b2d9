package work

import "time"

// Debouncer runs the last function that it was given, once its delay has passed.
type Debouncer struct {
	starts  int
	waiting bool
}

// Start replaces the function that waits.
func (d *Debouncer) Start(host Host, delay time.Duration, f func()) {
	d.starts++
	d.waiting = true
	start := d.starts
	host.After(delay, func() {
		if d.waiting && d.starts == start {
			d.waiting = false
			f()
		}
	})
}

// Stop drops the function that waits.
func (d *Debouncer) Stop() { d.waiting = false }

// Waiting reports whether a function waits.
func (d *Debouncer) Waiting() bool { return d.waiting }
