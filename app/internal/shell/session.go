package shell

import (
	"net/url"
	"strings"
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/tilemind/tilemind/app/internal/i18n"
	"github.com/tilemind/tilemind/app/internal/store"
	"github.com/tilemind/tilemind/app/internal/ui"
	"github.com/tilemind/tilemind/app/internal/work"
)

// session is what outlives a page. It is the [ui.Frame] that pages call.
type session struct {
	base     string
	slash    string
	storage  store.Storage
	settings settings
	lang     i18n.Lang
	spawn    work.Spawner
	crash    *crash
	ready    bool // the first page is drawn and responds

	frame       app.Context // of the mounted frame
	path        string
	pagesLeft   int
	titleDetail string
	keys        []ui.Key
	limits      ui.LinkLimits
	undoOffer   string
	undoTimer   work.Debouncer
	keysAsked   bool
	lastTap     *tap
	workers     map[string]*work.Client
	positions   map[string]string // the last query of each page, by path

	announcement, toast *time.Timer
}

func newSession() *session {
	s := &session{
		base:      strings.TrimSuffix(app.Getenv("GOAPP_ROOT_PREFIX"), "/"),
		slash:     app.Getenv("TILEMIND_SLASH"),
		storage:   store.Local(),
		workers:   map[string]*work.Client{},
		positions: map[string]string{},
	}
	s.spawn = work.Browser(app.Getenv("GOAPP_STATIC_RESOURCES_URL")+"/web/worker.js", s.dispatch)
	s.settings = loadSettings(s.storage)
	s.applySettings()
	s.listen()
	return s
}

// dispatch runs f on the UI goroutine, then redraws the frame and the page.
func (s *session) dispatch(f func()) {
	if s.frame == nil {
		// A page is mounted just before its frame.
		time.AfterFunc(time.Millisecond, func() { s.dispatch(f) })
		return
	}
	s.frame.Dispatch(func(app.Context) { f() })
}

func (s *session) leavePage() {
	for _, worker := range s.workers {
		worker.Close()
	}
	clear(s.workers)
	s.pagesLeft++
	s.keys, s.titleDetail, s.limits, s.undoOffer = nil, "", ui.LinkLimits{}, ""
}

// address is the one that the page asked for last. The browser may not show it yet: see web/address.js.
func address() string { return app.Window().Call("tilemindAddress").String() }

func (s *session) Query() string {
	withoutFragment, _, _ := strings.Cut(address(), "#")
	_, query, _ := strings.Cut(withoutFragment, "?")
	return query
}

func (s *session) Push(query string)    { s.writeHistory(query, true) }
func (s *session) Replace(query string) { s.writeHistory(query, false) }

func (s *session) writeHistory(query string, push bool) {
	if query == s.Query() {
		return
	}
	s.positions[s.path] = query
	target, err := url.Parse(address())
	if err != nil {
		return
	}
	target.RawQuery, target.Fragment = query, ""
	if push {
		s.undoOffer = ""
		app.Window().Get("history").Call("pushState", nil, "", target.String())
	}
	// go-app must learn the address, or it ignores the next Back.
	s.frame.Page().ReplaceURL(target)
}

func (s *session) URL(path, query string) string {
	return app.Window().Get("location").Get("origin").String() + ui.Env{Base: s.base, Slash: s.slash}.Href(path, query)
}

func (s *session) SetTitle(detail string) {
	s.titleDetail = detail
	document().Set("title", findRoute(s.path).title(s.lang, detail))
}

func (s *session) BindKeys(keys ...ui.Key) { s.keys = keys }

func (s *session) SetLinkLimits(limits ui.LinkLimits) { s.limits = limits }

func (s *session) OfferUndo(text string) {
	const shownFor = 20 * time.Second
	s.undoOffer = text
	s.undoTimer.Start(s, shownFor, func() { s.undoOffer = "" })
}

func (s *session) Worker(name string) *work.Client {
	if s.workers[name] == nil {
		s.workers[name] = work.NewClient(s.spawn)
		s.workers[name].Warm()
	}
	return s.workers[name]
}

func (s *session) After(delay time.Duration, f func()) {
	page := s.pagesLeft
	time.AfterFunc(delay, func() {
		s.dispatch(func() {
			if page == s.pagesLeft {
				f()
			}
		})
	})
}

func (s *session) Now() time.Time { return time.Now() }

// Announce waits a moment, so that fast typing is answered only once, and so
// that the same text twice is still a change.
func (s *session) Announce(text string) {
	setText(announcerID, "")
	restart(&s.announcement, 150*time.Millisecond, func() { setText(announcerID, text) })
}

func (s *session) Toast(text string) {
	setText(toastID, text)
	restart(&s.toast, 3*time.Second, func() { setText(toastID, "") })
}

func restart(timer **time.Timer, delay time.Duration, f func()) {
	if *timer != nil {
		(*timer).Stop()
	}
	*timer = time.AfterFunc(delay, f)
}

// setText writes to an element that Render leaves empty, with no redraw.
func setText(id, text string) {
	if element := app.Window().GetElementByID(id); element.Truthy() {
		element.Set("textContent", text)
	}
}
