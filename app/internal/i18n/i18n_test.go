package i18n

import "testing"

func TestT(t *testing.T) {
	left := Message{En: "{0} {0|tile|tiles} of {1}", Zh: "{1}剩 {0} 张", Ja: "{1}は残り{0}枚"}
	east := Message{En: "East", Zh: "东", Ja: "東"}
	for _, c := range []struct{ got, want string }{
		{En.T(left, 1, east), "1 tile of East"},
		{En.T(left, 0, east), "0 tiles of East"},
		{En.T(left, int64(1234567), "{0}"), "1,234,567 tiles of {0}"},
		{En.T(left, -123), "-123 tiles of {1}"},
		{Zh.T(left, 2, east), "东剩 2 张"},
		{Ja.T(left, -1000, east), "東は残り-1,000枚"},
		{Ja.List([]string{"a", "b"}), "a、b"},
	} {
		if c.got != c.want {
			t.Errorf("got %q, want %q", c.got, c.want)
		}
	}
}

func TestMatch(t *testing.T) {
	for _, c := range []struct {
		tags []string
		want Lang
	}{
		{nil, En},
		{[]string{"", "de", "JA-jp", "en"}, Ja},
		{[]string{"zh-TW"}, Zh},
		{[]string{"en-GB", "zh"}, En},
		{[]string{"jam"}, En},
	} {
		if got := Match(c.tags...); got != c.want {
			t.Errorf("Match(%q) = %s, want %s", c.tags, got.Tag(), c.want.Tag())
		}
	}
}
