//go:build conformance

package main

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
)

type recordedValue struct {
	Han, Fu, Yakuman, Points, Total int
	Yaku                            map[string]int
}

// TestConformanceScores runs the score command on recorded wins, whose keys are its flags.
func TestConformanceScores(t *testing.T) {
	data, err := os.ReadFile(filepath.Join(os.Getenv("TILEMIND_DATA"), "scores.jsonl"))
	if err != nil {
		t.Fatal(err)
	}
	wins := 0
	for line := range bytes.Lines(data) {
		wins++
		var record map[string]json.RawMessage
		var got, want recordedValue
		if err := json.Unmarshal(line, &record); err != nil || json.Unmarshal(record["expect"], &want) != nil {
			t.Fatalf("line %d is damaged: %s", wins, line)
		}
		args := []string{"score", "--json"}
		for key, raw := range record {
			if value := strings.Trim(string(raw), `"`); key == "hand" {
				args = append(args, value)
			} else if key != "expect" {
				args = append(args, "--"+key+"="+value)
			}
		}
		var out bytes.Buffer
		if run(args, nil, &out, &out) != 0 || json.Unmarshal(out.Bytes(), &got) != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("line %d: %v gave %s, want %+v", wins, args, &out, want)
		}
	}
	if wins != 10000 {
		t.Errorf("scored %d wins, want 10000", wins)
	}
}
