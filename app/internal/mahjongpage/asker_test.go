package mahjongpage

import (
	"strings"
	"testing"

	"github.com/tilemind/tilemind/app/internal/tree"
	"github.com/tilemind/tilemind/app/internal/work"
)

func TestOutlookFollowsTheTable(t *testing.T) {
	r := newRig(ready + "&draws=1")
	r.shows(t, "4 tiles", "Working out", "Cancel")
	r.settle()
	// Four of the 122 unseen tiles win.
	r.shows(t, "Best for points · solo play, 1 draw Tenpai 100.0% Win 3.3%")

	r.do("set view outlook")
	r.settle()
	r.shows(t, "Turn by turn", "Two discards side by side", "Riichi 100%", "Final waits", "no opponents and no calls")
	r.do("compare 1 6z")
	if chosen := r.Outlook.Compared; chosen[1] != "6z" || chosen[0] == "6z" {
		t.Errorf("compared %v", chosen)
	}

	r.do("play 6z")
	r.settle()
	r.shows(t, "Where the value comes from")
	asked := r.requests
	if r.goBack(); r.requests != asked || r.Outlook.Running {
		t.Error("Back searched a known position again")
	}
}

func TestQuickSearchIsNotCutShort(t *testing.T) {
	r := newRig(ready + "&draws=1")
	r.tick() // the worker is ready, and takes the job
	r.do("play 2z")
	if r.tick(); r.Outlook.Result != nil {
		t.Error("the last hand's figures are shown for this one")
	}
	if r.settle(); r.terminated != 0 || r.Outlook.Result == nil || len(r.Outlook.Result.Discards) != 0 {
		t.Errorf("%d workers ended; result %+v", r.terminated, r.Outlook.Result)
	}
}

func TestSlowSearchWaitsAndCancels(t *testing.T) {
	r := newRig(threeShanten + "&draws=2")
	if r.client.Busy() || !r.Outlook.Running {
		t.Fatal("the search did not wait for the hand to rest")
	}
	for r.requests == 0 {
		r.tick()
	}
	r.do("cancel")
	if r.settle(); r.terminated != 1 || r.Outlook.Result != nil {
		t.Errorf("%d workers ended; result %+v", r.terminated, r.Outlook.Result)
	}
	r.shows(t, "cancelled", "3-shanten")
	r.do("compute")
	if r.settle(); !strings.HasPrefix(r.said, "Best for points") {
		t.Errorf("a screen reader hears %q", r.said)
	}
}

func TestFarHandIsSearchedOnRequest(t *testing.T) {
	r := newRig("q=1479m258p369s1123z&draws=2")
	if r.settle(); r.requests != 0 {
		t.Error("searched unasked")
	}
	r.do("set view outlook")
	r.settle()
	r.shows(t, "Beyond 3-shanten", "upgrades and steps back are left out")
}

func TestOutlookFailures(t *testing.T) {
	r := newRig("q=111999m456p789s12z&rules=sanma&seat=N")
	r.settle()
	r.shows(t, "Sanma has no North seat")

	r = newRig(ready)
	r.server = work.Server{}
	if r.settle(); r.requests != 1 {
		t.Errorf("a failed job was tried %d times", r.requests)
	}
	r.shows(t, "could not answer", "Work out")
}

func TestTreeHasFiguresDownToTheWin(t *testing.T) {
	r := newRig(oneShanten + "&draws=4&view=tree")
	var path tree.Path
	for _, want := range []string{"1-shanten · 8 tiles. Tenpai", "Draw 4 pin, 4 left. Tenpai. Tenpai", "Tenpai · ", "Tsumo! "} {
		r.children(path)
		r.settle()
		nodes := r.children(path)
		if !strings.Contains(nodes[0].Label, want) || nodes[0].Leaf != (len(path) == 3) {
			t.Fatalf("under %v is %q, want %q", path, nodes[0].Label, want)
		}
		for _, node := range nodes {
			if !node.Leaf && !strings.Contains(node.Label, "Points") {
				t.Errorf("under %v, %q has no figures", path, node.Label)
			}
		}
		path = path.Child(nodes[0].ID)
	}
}

func TestWarmUpLeavesNoTrace(t *testing.T) {
	r := newRig("")
	before := r.html()
	r.warmUp()
	if r.settle(); r.requests != 1 || r.html() != before {
		t.Errorf("after %d requests the page shows %s", r.requests, r.text())
	}
}

func TestSlowSearchIsCutShortAfterTheTap(t *testing.T) {
	r := newRig(threeShanten + "&draws=2")
	for r.requests == 0 {
		r.tick()
	}
	r.queue = nil // the search goes on and on
	if r.do("clear"); r.terminated != 0 {
		t.Error("the worker was replaced inside the tap")
	}
	if r.settle(); r.terminated != 1 || r.client.Busy() {
		t.Errorf("%d workers ended", r.terminated)
	}
}
