package reviewpage

import (
	"bytes"
	"fmt"
	"strings"
	"testing"

	"github.com/tilemind/tilemind/app/internal/i18n"
	"github.com/tilemind/tilemind/app/internal/reviewjob"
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

func visit(storage store.Storage, query string) (*page, *uitest.Frame) {
	frame := uitest.NewFrame(query)
	reviewjob.Register(&frame.Server)
	p := New(ui.Env{Frame: frame, Store: storage}).(*page)
	p.OnNav(nil)
	return p, frame
}

func expect(t *testing.T, p *page, texts ...string) {
	t.Helper()
	shown := uitest.Text(p.body())
	for _, text := range texts {
		if !strings.Contains(shown, text) {
			t.Errorf("no %q in: %s", text, shown)
		}
	}
}

func TestAGameIsGradedOnceAndKept(t *testing.T) {
	storage := store.Memory{}
	p, frame := visit(storage, "")
	p.open([]byte(shortLog))
	expect(t, p, "Player 1 wins from Ann, 3 han 40 fu", "Choose a player")
	p.choose(0)
	expect(t, p, "Graded 0 of 2")
	p.cancel(nil)
	expect(t, p, "Grade the rest")
	p.resume(nil)
	frame.Settle()
	expect(t, p, "East 1 · turn 1")

	p, frame = visit(storage, frame.Query()+"&hand=1")
	frame.Settle()
	p.walk(p.byMistake, 1)
	expect(t, p, "points over Discard 3 pin")
	if frame.Posted != 0 || frame.Limits.Unshareable != msgUnshareable {
		t.Errorf("%d jobs for stored grades, with %+v", frame.Posted, frame.Limits)
	}

	link := frame.Query()
	p.saved().remove(p.state.Game)
	p, _ = visit(storage, link)
	expect(t, p, "not on this device")
	if kept := fmt.Sprint(storage); strings.Contains(kept, "/") || strings.Contains(kept, "Ann") {
		t.Errorf("left in storage: %s", kept)
	}
}

type fullStorage struct{ store.Memory }

func (fullStorage) Set(string, string) bool { return false }

func TestAGameOpensWithoutStorage(t *testing.T) {
	t.Cleanup(func() { clear(unstored) })
	p, frame := visit(fullStorage{}, "")
	p.open([]byte(shortLog))
	expect(t, p, "a reload will forget it", "East 1")
	if !frame.Limits.Unsaved {
		t.Error("the browser would not ask before a reload")
	}
}

func TestTheOldestGameMakesRoom(t *testing.T) {
	storage := store.Memory{}
	p, _ := visit(storage, "")
	for i := range maxGames + 2 {
		p.open([]byte(strings.Replace(shortLog, "Ann", fmt.Sprint(i), 1)))
	}
	if list := p.saved().list(); len(list) != maxGames || list[maxGames-1].Names[0] != "2" || len(storage) != maxGames+1 {
		t.Errorf("%d games in %d keys", len(list), len(storage))
	}
}

func TestEveryStepIsItsLink(t *testing.T) {
	game, err := logtest.Play(table.Rules{Rules: mahjong.Rules{Variant: mahjong.Sanma}}, 4, 2, logtest.Hasty(4))
	if err != nil {
		t.Fatal(err)
	}
	p, frame := visit(store.Memory{}, "")
	p.open([]byte(logtest.Mjai(nil, game)))
	p.show(state{Game: p.state.Game, Seat: 2, Hand: 1})
	steps := 0
	for before := (state{}); p.state != before; steps++ {
		before = p.state
		if linked, _ := parseLink(frame.Query()); linked != p.state {
			t.Fatalf("%+v has the link %s", p.state, frame.Query())
		}
		if hidden := strings.Count(string(p.picture()), "hidden tile"); hidden != 2 && !p.ended() {
			t.Fatalf("%+v hides %d hands", p.state, hidden)
		}
		expect(t, p, "Show the other hands")
		p.walk(p.byMove, 1)
	}
	if want := lastStep(&p.game.Hands[0]) + lastStep(&p.game.Hands[1]) + 2; steps != want {
		t.Errorf("%d steps, want %d", steps, want)
	}
}

func TestALinkIsHeldWithinItsGame(t *testing.T) {
	for query, want := range map[string]state{
		"game=sample&player=7&hand=9&step=3": {Game: sampleKey, Seat: table.NoSeat},
		"game=sample&hand=2&step=-1":         {Game: sampleKey, Seat: table.NoSeat, Hand: 2},
		"player=1&hand=1":                    start,
	} {
		if p, _ := visit(store.Memory{}, query); p.state != want {
			t.Errorf("%s opens %+v", query, p.state)
		}
	}
	if g, err := gamelog.Read(bytes.NewReader(sampleLog)); err != nil || g.Fault != nil {
		t.Error("the sample does not replay")
	}
}

func TestEveryFaultHasItsWords(t *testing.T) {
	for cause := gamelog.UnknownFormat; cause < gamelog.Illegal; cause++ {
		if msgFaults[cause] == (i18n.Message{}) {
			t.Errorf("no message for: %v", &gamelog.Error{Cause: cause})
		}
	}
	for rule := table.BadState; rule <= table.NotEnded; rule++ {
		if msgRules[rule] == (i18n.Message{}) {
			t.Errorf("no message for: %v", rule)
		}
	}
	p, _ := visit(store.Memory{}, "")
	p.paste(nil, strings.Replace(shortLog, "[23,60]", "[29,60]", 1))
	expect(t, p, "Hand 1 (East 1), move 2: “Player 0: Discard 9 pin” is impossible: the hand does not hold the tiles.")
}
