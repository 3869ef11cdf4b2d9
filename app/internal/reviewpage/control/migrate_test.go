package control

import (
	"bytes"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/tilemind/tilemind/app/internal/store"
	"github.com/tilemind/tilemind/internal/gamelog"
)

func TestALogStoredInAnEncodingThatIsNowRefusedStillOpens(t *testing.T) {
	little, _ := unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM).NewEncoder().String(string(sampleLog))
	big, _ := unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM).NewEncoder().String(string(sampleLog))
	for _, log := range []string{string(sampleLog), little, big, strings.Replace(string(sampleLog), "Chie", "\x93\x8c", 1)} {
		storage := store.Memory{}
		storedLog("old").Save(storage, pack([]byte(log)))
		stored := savedGames{storage}.log("old")
		games, err := gamelog.Read(bytes.NewReader(stored))
		if err != nil || games[0].Fault != nil || games[0].Names[0] != "Aki" || len(games[0].Hands) != 4 {
			t.Errorf("%.30q: %+v, %v", log, games, err)
		}
	}
}
