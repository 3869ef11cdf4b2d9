package mahjong

import (
	"errors"
	"testing"
)

func TestWaysThatPeopleWrite(t *testing.T) {
	for text, want := range map[string]string{
		"三四五六七234p567s東東":                     "34567m234p567s11z",
		"一二三④⑤⑥７８９東東南南發":                      "123m456p789s11226z",
		"赤五六七 ④赤⑤⑥ 34赤5 [①②③]":                "067m406p340s[123p]",
		"一二三四五六筒":                             "123456p",
		"m123p456s789z11222":                  "123m456p789s11222z",
		"M123 P406 S789 EE [z777]":            "123m406p789s11z[777z]",
		"4r6p":                                "406p",
		`["1m","5mr","5p","E","P","S"]`:       "10m5p125z",
		"`123m456p`":                          "123m456p",
		"「123m456p」。":                         "123m456p",
		"123m-456p/789s - 11z":                "123m456p789s11z",
		"123m456p # 9s = bad, see /mahjong":   "123m456p",
		"幺鸡二条三条 幺万":                           "1m123s",
		"https://tenhou.net/2/?qd=123m456p1z": "123m456p1z",
		"tenhou.net/2/?pd=11m":                "11m",
		"1 2m 4 5p":                           "12m45p",
		"123m456b789s":                        "123m456p789s",
	} {
		if in, err := Parse(text); err != nil || in.Hand.String() != want {
			t.Errorf("%s reads as %v (%v), want %s", text, in.Hand, err, want)
		}
	}
}

func TestWhatIsAmbiguousIsRefused(t *testing.T) {
	for text, want := range map[string]Cause{
		"1,1m2m3m456p789s1122z": RowNumber, "7\t1m2m3m4p5p6p": RowNumber, "12,一二三④⑤⑥789": RowNumber,
		"123m456p789b1122z": AmbiguousSuit, "123m789b": AmbiguousSuit, "④⑤⑥s": AmbiguousSuit,
		"1-3m": UnknownCharacter, "4/7p": UnknownCharacter, "123-m": MissingSuit, "234五六七万": MissingSuit,
		"m123p": MissingRank, "3r6p": MisplacedRed, "123m\x93\x8c\x93\x8c": NotUTF8,
	} {
		_, err := Parse(text)
		if fault, _ := errors.AsType[*Error](err); fault == nil || fault.Cause != want {
			t.Errorf("%q: got %v, want %v", text, err, &Error{Cause: want})
		}
	}
}
