package mahjongpage

import (
	"strings"
	"testing"

	"github.com/tilemind/tilemind/app/internal/tree"
	"github.com/tilemind/tilemind/app/internal/work"
	"github.com/tilemind/tilemind/internal/study"
)

func TestOutlookFollowsTheTable(t *testing.T) {
	r := newRig(ready + "&draws=1")
	r.shows(t, "4 tiles", "Working out", "Cancel")
	r.frame.Settle()
	// Four of the 122 unseen tiles win.
	r.shows(t, "Best for points · solo play, 1 draw Tenpai 100.0% Win 3.3%")

	r.Show(study.Outlook)
	r.frame.Settle()
	r.shows(t, "Turn by turn", "Two discards side by side", "Riichi 100%", "Final waits", "no opponents and no calls")
	r.CompareWith(1, piece("6z"))
	r.Change(func(s *study.State) { s.Draws = 2 })
	again := newRig(r.frame.Query())
	again.frame.Settle()
	if chosen := again.Compared(); chosen[1] != piece("6z") || chosen[0] == chosen[1] {
		t.Errorf("%s compares %v", r.frame.Query(), chosen)
	}

	r.frame.Settle()
	r.PlayOn(piece("6z"))
	r.frame.Settle()
	r.shows(t, "Where the value comes from")
	asked := r.frame.Posted
	r.goBack()
	r.frame.Settle()
	if r.frame.Posted != asked {
		t.Error("Back searched a known position again")
	}
}

func TestQuickSearchIsNotCutShort(t *testing.T) {
	r := newRig(ready + "&draws=1")
	job, _ := r.frame.NextJob()
	r.PlayOn(piece("2z"))
	job.Answer()
	if r.Outlook.Result != nil {
		t.Error("the last hand's figures are shown for this one")
	}
	r.frame.Settle()
	if r.frame.Terminated != 0 || r.Outlook.Result == nil || len(r.Ranked()) != 0 {
		t.Errorf("%d workers ended; result %+v", r.frame.Terminated, r.Outlook.Result)
	}
}

func TestSlowSearchCancels(t *testing.T) {
	r := newRig(threeShanten + "&draws=2")
	r.frame.NextJob()
	r.Cancel()
	r.frame.Settle()
	if r.frame.Terminated != 1 || r.Outlook.Result != nil {
		t.Errorf("%d workers ended; result %+v", r.frame.Terminated, r.Outlook.Result)
	}
	r.shows(t, "cancelled", "3-shanten")
	r.Compute()
	r.frame.Settle()
	if !strings.HasPrefix(r.said(), "Best for points") {
		t.Errorf("a screen reader hears %q", r.said())
	}
}

func TestFarHandIsSearchedOnRequest(t *testing.T) {
	r := newRig("q=1479m258p369s1123z&draws=2")
	r.frame.Settle()
	if r.frame.Posted != 0 {
		t.Error("searched unasked")
	}
	r.Show(study.Outlook)
	r.frame.Settle()
	r.shows(t, "Beyond 3-shanten", "upgrades and steps back are left out")
}

func TestOutlookFailures(t *testing.T) {
	r := newRig("q=111999m456p789s12z&rules=sanma&seat=N")
	r.frame.Settle()
	r.shows(t, "Sanma has no North seat")

	r = newRig(ready)
	r.frame.Server = work.Server{}
	r.frame.Settle()
	if r.frame.Posted != 1 {
		t.Errorf("a failed job was tried %d times", r.frame.Posted)
	}
	r.shows(t, "could not answer", "Work out")
}

func TestTreeHasFiguresDownToTheWin(t *testing.T) {
	r := newRig(oneShanten + "&draws=4&view=tree")
	var path tree.Path
	for _, want := range []string{"1-shanten · 8 tiles. Tenpai", "Draw 4 pin, 4 left. Tenpai. Tenpai", "Tenpai · ", "points with riichi"} {
		r.page.screen().Children(path)
		r.frame.Settle()
		nodes := r.page.screen().Children(path)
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

func TestTreeEndsWithTheLastDraw(t *testing.T) {
	if nodes := newRig(ready + "&draws=1&line=6z9m&view=tree").page.screen().Children(tree.Path{"9m"}); nodes != nil {
		t.Errorf("the tree goes on with %+v", nodes)
	}
}

func TestWarmUpLeavesNoTrace(t *testing.T) {
	r := newRig("")
	before := r.text()
	r.page.warmUp()
	r.frame.Settle()
	if r.frame.Posted != 1 || r.text() != before {
		t.Errorf("after %d requests the page shows %s", r.frame.Posted, r.text())
	}
}

func TestSlowSearchIsCutShortAfterTheTap(t *testing.T) {
	r := newRig(threeShanten + "&draws=2")
	r.frame.NextJob()
	r.Empty()
	during := r.frame.Terminated
	r.frame.Settle()
	if during != 0 || r.frame.Terminated != 1 {
		t.Errorf("%d workers ended inside the tap, and %d in all", during, r.frame.Terminated)
	}
}
