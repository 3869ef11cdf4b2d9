package markup

import "testing"

func TestTextStaysText(t *testing.T) {
	got := Tag("a", "x").Attr("title", `"><b>`).Attr("id", "").Flag("hidden", true).Flag("inert", false).Text("<i>&")
	want := HTML(`<a class="x" title="&#34;&gt;&lt;b&gt;" hidden>&lt;i&gt;&amp;</a>`)
	if got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestNesting(t *testing.T) {
	got := Div("", Each([]string{"a", "b"}, Text), If(false, "no"), Span("s", Tag("i", "").With()))
	if want := HTML(`<div>ab<span class="s"><i></i></span></div>`); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
