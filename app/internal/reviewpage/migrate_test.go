package reviewpage

import (
	"bytes"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/tilemind/tilemind/app/internal/store"
	"github.com/tilemind/tilemind/internal/gamelog"
)

func TestALogStoredInAnEncodingThatIsNowRefusedStillOpens(t *testing.T) {
	little, _ := unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM).NewEncoder().String(shortLog)
	big, _ := unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM).NewEncoder().String(shortLog)
	for _, log := range []string{shortLog, little, big, strings.Replace(shortLog, "Cy", "\x93\x8c", 1)} {
		storage := store.Memory{}
		storedLog("old").Save(storage, pack([]byte(log)))
		stored, _ := savedGames{storage}.log("old")
		game, err := gamelog.Read(bytes.NewReader(stored))
		if err != nil || game.Fault != nil || game.Names[0] != "Ann" || len(game.Hands) != 1 {
			t.Errorf("%.30q: %+v, %v", log, game, err)
		}
	}
}
