package reviewpage

import (
	"fmt"
	"strings"
	"testing"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/tilemind/tilemind/app/internal/reviewjob"
	"github.com/tilemind/tilemind/app/internal/reviewpage/control"
	"github.com/tilemind/tilemind/app/internal/reviewpage/place"
	"github.com/tilemind/tilemind/app/internal/reviewpage/view"
	"github.com/tilemind/tilemind/app/internal/store"
	"github.com/tilemind/tilemind/app/internal/ui"
	"github.com/tilemind/tilemind/app/internal/ui/uitest"
	"github.com/tilemind/tilemind/internal/gamelog"
	"github.com/tilemind/tilemind/internal/gamelog/logtest"
	"github.com/tilemind/tilemind/internal/table"
	"github.com/tilemind/tilemind/solver/mahjong"
)

// In shortLog the dealer breaks a ready hand, and then deals in.
const shortLog = `{"name":["Ann","","Cy","Di"],"log":[[[0,0,0],[25000,25000,25000,25000],[47],[47],
[15,15,15,23,24,25,32,33,34,42,42,43,43],[41,35],[23,60],[11,11,11,23,24,25,33,34,36,37,38,22,22],[44],["r60"],
[12,13,14,16,17,18,26,27,28,36,37,38,19],[46],[60],[12,13,14,16,17,18,26,27,28,36,37,38,19],[46],[60],
["和了",[-5200,6200,0,0],[1,0,1]]]]}`

func visit(storage store.Storage, query string) (view.Screen, *uitest.Frame) {
	frame := uitest.NewFrame(query)
	reviewjob.Register(&frame.Server)
	p := New(ui.Env{Frame: frame, Store: storage}).(*page)
	p.OnNav(nil)
	return p.screen(), frame
}

func expect(t *testing.T, p view.Screen, texts ...string) {
	t.Helper()
	shown := uitest.Text(p.Page())
	for _, text := range texts {
		if !strings.Contains(shown, text) {
			t.Errorf("no %q in: %s", text, shown)
		}
	}
}

func TestAGameIsGradedOnceAndKept(t *testing.T) {
	storage := store.Memory{}
	p, frame := visit(storage, "")
	p.Paste(shortLog)
	expect(t, p, "Player 1 wins from Ann, 3 han 40 fu", "Choose a player")
	p.Choose(0)
	expect(t, p, "Graded 0 of 2")
	p.Cancel()
	expect(t, p, "Grade the rest")
	p.GradeRest()
	frame.Settle()
	expect(t, p, "East 1 · turn 1")

	p, frame = visit(storage, frame.Query()+"&hand=1")
	frame.Settle()
	p.Walk(control.ByMistake, 1)
	expect(t, p, "points over Discard 3 pin")
	if frame.Posted != 0 || frame.Limits.Unshareable.En == "" {
		t.Errorf("%d jobs for stored grades, with %+v", frame.Posted, frame.Limits)
	}

	link := frame.Query()
	p.Show(place.Start)
	p.ToggleDeleted(p.Entries[0])
	p, _ = visit(storage, link)
	expect(t, p, "not on this device")
	if kept := fmt.Sprint(storage); strings.Contains(kept, "/") || strings.Contains(kept, "Ann") {
		t.Errorf("left in storage: %s", kept)
	}
}

type fullStorage struct{ store.Memory }

func (fullStorage) Set(string, string) bool { return false }

func TestAGameOpensWithoutStorage(t *testing.T) {
	p, frame := visit(fullStorage{}, "")
	p.Paste(shortLog + "\n")
	expect(t, p, "a reload will forget it", "East 1")
	if !frame.Limits.Unsaved {
		t.Error("the browser would not ask before a reload")
	}
}

func TestEveryStepIsItsLink(t *testing.T) {
	game, err := logtest.Play(table.Rules{Rules: mahjong.Rules{Variant: mahjong.Sanma}}, 4, 2, logtest.Hasty(4))
	if err != nil {
		t.Fatal(err)
	}
	p, frame := visit(store.Memory{}, "")
	p.Paste(logtest.Mjai(nil, game))
	p.Show(place.State{Game: p.State.Game, Seat: 2, Hand: 1})
	steps := 0
	for before := (place.State{}); p.State != before; steps++ {
		before = p.State
		if linked, _ := place.ParseLink(frame.Query()); linked != p.State {
			t.Fatalf("%+v has the link %s", p.State, frame.Query())
		}
		if hidden := strings.Count(app.HTMLString(p.Page()), "hidden tile"); hidden != 2 && !p.Ended() {
			t.Fatalf("%+v hides %d hands", p.State, hidden)
		}
		expect(t, p, "Show the other hands")
		p.Walk(control.ByMove, 1)
	}
	if want := place.LastStep(&p.Game.Hands[0]) + place.LastStep(&p.Game.Hands[1]) + 2; steps != want {
		t.Errorf("%d steps, want %d", steps, want)
	}
}

func TestAFaultNamesItsPlace(t *testing.T) {
	p, _ := visit(store.Memory{}, "")
	p.Paste(strings.Replace(shortLog, "[23,60]", "[29,60]", 1))
	expect(t, p, "Hand 1 (East 1), move 2: “Player 0: Discard 9 pin” is impossible: the hand does not hold the tiles.")
}

func TestAFileOfTwoGamesFollowsThePerson(t *testing.T) {
	storage := store.Memory{}
	p, frame := visit(storage, "")
	p.Paste(shortLog + strings.Replace(shortLog, `"Ann","","Cy"`, `"Eve","Ann","Gus"`, 1))
	p.Choose(0)
	frame.Settle()
	p.ChoosePart(1)
	frame.Settle()
	expect(t, p, "This file has 2 games", "Game 2: Eve, Ann, Gus, Di", "Ann wins from Eve")
	if want := "game=" + p.State.Game + "&part=2&player=1"; frame.Query() != want || !p.Complete() {
		t.Errorf("%s, want %s with its grades", frame.Query(), want)
	}

	// Saved reviews v1 counted the hands through the whole file.
	p, frame = visit(storage, "game="+p.State.Game+"&player=1&hand=2&step=3")
	frame.Settle()
	if s := p.State; s.Part != 1 || s.Hand != 1 || s.Step != 3 || frame.Posted > 0 {
		t.Errorf("%+v, after %d jobs", s, frame.Posted)
	}
	p.Show(place.Start)
	expect(t, p, "2 games")
	p.ToggleDeleted(p.Entries[0])
	if kept := fmt.Sprint(storage); strings.Contains(kept, "/") {
		t.Errorf("left in storage: %s", kept)
	}
}

func TestALogFromOneSeatOpensOnThatSeat(t *testing.T) {
	game, err := logtest.Play(table.Rules{}, 4, 1, logtest.Hasty(4))
	if err != nil {
		t.Fatal(err)
	}
	p, _ := visit(store.Memory{}, "")
	p.Paste(logtest.MjaiFrom(2, nil, game))
	p.Choose(0)
	expect(t, p, "The log hides the others' tiles")
	p.Show(place.State{Game: p.State.Game, Hand: 1, Reveal: true})
	if hidden := strings.Count(app.HTMLString(p.Page()), "13 hidden tiles"); p.State.Seat != 2 || hidden != 3 {
		t.Errorf("seat %d sees %d hidden hands", p.State.Seat, hidden)
	}
}

func TestAnotherSitesRecordNamesItsConverter(t *testing.T) {
	for record, want := range map[string]string{`{"log":[[{"qipai":{}}]]}`: "Majiang’s", `[".lq.RecordNewRound"]`: "Mahjong Soul’s", `{"handEventRecord":[]}`: "Riichi City’s"} {
		p, _ := visit(store.Memory{}, "")
		p.Paste(record)
		expect(t, p, want, p.Problem.(*gamelog.Error).Converter)
	}
}
