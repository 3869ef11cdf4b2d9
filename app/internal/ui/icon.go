package ui

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/tilemind/tilemind/app/internal/markup"
)

// Icon is the path of a line drawing on a grid of 24 by 24.
type Icon string

// The icons.
const (
	IconAlert    Icon = "M12 4 3 20h18zM12 10v4m0 3v.01"
	IconAuto     Icon = "M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16v16m0-12h6.5M12 12h8m-8 4h6.5"
	IconCheck    Icon = "m5 13 4 4L19 7"
	IconChevron  Icon = "m6 15 6-6 6 6"
	IconClose    Icon = "M6 6l12 12M18 6 6 18"
	IconCopy     Icon = "M9 9h11v11H9zM5 15H4V4h11v1"
	IconDownload Icon = "M12 4v11m-5-4 5 5 5-5M5 20h14"
	IconEdit     Icon = "m4 20 1-5L16 4l4 4L9 19zM13 7l4 4"
	IconFit      Icon = "M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5"
	IconGlobe    Icon = "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18c-5 5-5 13 0 18 5-5 5-13 0-18M3 12h18"
	IconHint     Icon = "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zm1 4h4"
	IconInfo     Icon = "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18m0 8v5m0-8v.01"
	IconKeyboard Icon = "M3 6h18v12H3zM7 10h.01M12 10h.01M17 10h.01M8 14h8"
	IconLeft     Icon = "M19 12H5m6-6-6 6 6 6"
	IconMinus    Icon = "M5 12h14"
	IconMoon     Icon = "M20 14A8.2 8.2 0 1 1 10 4a7 7 0 0 0 10 10"
	IconPlus     Icon = "M5 12h14M12 5v14"
	IconRight    Icon = "M5 12h14m-6-6 6 6-6 6"
	IconShare    Icon = "M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2"
	IconShuffle  Icon = "M3 7h3c6 0 5 10 11 10h4m-3-3 3 3-3 3M3 17h3c1.5 0 2.5-.6 3.3-1.6M21 7h-4c-1.5 0-2.5.6-3.3 1.6M18 4l3 3-3 3"
	IconSun      Icon = "M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8m0-6v2m0 16v2M2 12h2m16 0h2M5 5l1.5 1.5m11 11L19 19M5 19l1.5-1.5m11-11L19 5"
	IconTrash    Icon = "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13"
	IconUndo     Icon = "m9 5-5 5 5 5m-5-5h11a5 5 0 0 1 0 10h-3"
	IconUpload   Icon = "M12 16V5m-5 4 5-5 5 5M5 20h14"
)

// UI draws the icon, hidden from screen readers. The empty icon draws nothing.
func (i Icon) UI() app.UI {
	if i == "" {
		return nil
	}
	return markup.Tag("svg", "icon").Attr("viewBox", "0 0 24 24").Attr("aria-hidden", "true").
		With(markup.Tag("path", "").Attr("d", string(i)).With()).UI()
}
