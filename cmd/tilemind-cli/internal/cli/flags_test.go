package cli

import (
	"testing"
	"time"
)

func TestByteSize(t *testing.T) {
	for text, want := range map[string]ByteSize{
		"64": 64 << 20, "512MB": 512 << 20, "100m": 100 << 20, "1.5 GiB": 3 << 29, "2G": 2 << 30,
		"": 0, "63MB": 0, "-1GB": 0, "NaN": 0, "Inf": 0, "100B": 0, "100KB": 0, "1GM": 0, "1000000000": 0,
	} {
		var got ByteSize
		if err := got.Set(text); got != want || (err == nil) != (want != 0) {
			t.Errorf("%q: got %d, %v; want %d", text, got, err, want)
		}
	}
}

func TestTimeLimit(t *testing.T) {
	for text, want := range map[string]time.Duration{"30": 30 * time.Second, "0.5": time.Second / 2, "1m30s": 90 * time.Second, "0": 0} {
		var got TimeLimit
		if err := got.Set(text); err != nil || time.Duration(got) != want {
			t.Errorf("%q: got %v, %v; want %v", text, time.Duration(got), err, want)
		}
	}
}

// FuzzFlagValues holds that a value that is taken reads back from its own text.
func FuzzFlagValues(f *testing.F) {
	for _, text := range []string{"1.5 GiB", "1m30s", "100"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		var size, sizeAgain ByteSize
		if size.Set(text) == nil && (sizeAgain.Set(size.String()) != nil || sizeAgain>>20 != size>>20) {
			t.Errorf("size %d reads back as %d", size, sizeAgain)
		}
		var limit, limitAgain TimeLimit
		if limit.Set(text) == nil && limit != 0 && (limitAgain.Set(limit.String()) != nil || limitAgain != limit) {
			t.Errorf("time %d reads back as %d", limit, limitAgain)
		}
	})
}
