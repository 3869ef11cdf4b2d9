package shell

import (
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/tilemind/tilemind/app/internal/store"
)

func TestPrerenderedPagesAreSound(t *testing.T) {
	if runtime.GOOS == "js" {
		t.Skip("pages are prerendered natively, when the site is built")
	}
	// A bare ARIA attribute reads as unset, and a boolean one with any value as set.
	misread := regexp.MustCompile(` aria-[a-z]+[ >]| (disabled|hidden|checked|selected|open|readonly)="false"| style=`)
	for _, path := range append(Paths(), "/nowhere") {
		page := Prerender("/sub", path, false)
		if page.Description == "" || !strings.Contains(page.Title, product) || strings.Count(page.Body, "<h1") != 1 {
			t.Errorf("%s: title %q, description %q, %d headings", path, page.Title, page.Description, strings.Count(page.Body, "<h1"))
		}
		if found := misread.FindString(page.Body); found != "" {
			t.Errorf("%s holds %q", path, found)
		}
		for _, link := range regexp.MustCompile(` href="(/[^"]*)"`).FindAllStringSubmatch(page.Body, -1) {
			if !strings.HasPrefix(link[1], "/sub/") {
				t.Errorf("%s links outside the sub-path, to %s", path, link[1])
			}
		}
	}
}

func TestVersion1Settings(t *testing.T) {
	got := loadSettings(store.Memory{"tilemind.settings": `{"v":1,"data":{"lang":"zh-Hans","theme":"dark"}}`})
	if want := (settings{"zh-Hans", themeDark}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func FuzzSettings(f *testing.F) {
	f.Add(`{"v":1,"data":{"lang":"ja","theme":"sepia"}}`)
	f.Add(`{"v":1,"data":{"lang":"tlh","theme":"light"}}`)
	f.Fuzz(func(t *testing.T, stored string) {
		storage := store.Memory{"tilemind.settings": stored}
		s := loadSettings(storage)
		if !slices.Contains([]string{"", "en", "zh-Hans", "ja"}, s.Lang) || !slices.Contains([]theme{themeSystem, themeLight, themeDark}, s.Theme) {
			t.Errorf("loaded %+v", s)
		}
		settingsSlot.Save(storage, s)
		if loadSettings(storage) != s {
			t.Errorf("%+v came back as %+v", s, loadSettings(storage))
		}
	})
}

func TestTheFirstPressOfTheThemeSwitchIsSeen(t *testing.T) {
	for dark, want := range map[bool][]theme{
		false: {themeDark, themeLight, themeSystem},
		true:  {themeLight, themeDark, themeSystem},
	} {
		current := themeSystem
		for i := range want {
			current = current.next(dark)
			if current != want[i] {
				t.Errorf("dark system %v, press %d: %q, want %q", dark, i+1, current, want[i])
			}
		}
	}
}
