// Command tablegen writes the files that package table embeds into the current
// directory. Run it with go generate.
package main

import (
	"encoding/binary"
	"log"
	"os"
	"slices"

	"github.com/tilemind/tilemind/solver/mahjong/internal/distance"
)

func main() {
	for name, data := range generate() {
		if err := os.WriteFile(name, data, 0o644); err != nil {
			log.Fatal(err)
		}
	}
}

// generate returns the contents of each file by name.
func generate() map[string][]byte {
	const all = distance.Unlimited
	suits := []suit{
		{"numbers.bin", [ranks]int{4, 4, 4, 4, 4, 4, 4, 4, 4}, true},
		{"honors.bin", [ranks]int{4, 4, 4, 4, 4, 4, 4}, false},
		{"terminals.bin", [ranks]int{0: 4, 8: 4}, false},
		{"numbers-unlimited.bin", [ranks]int{all, all, all, all, all, all, all, all, all}, true},
		{"honors-unlimited.bin", [ranks]int{all, all, all, all, all, all, all}, false},
	}
	files, classes := map[string][]byte{}, newPool[distance.Vector]()
	for _, s := range suits {
		layers := s.explore(classes)
		minimize(&layers)
		step := func(from int) stride { return newStride(layers[from:from+3], s.limits[from:]) }
		files[s.name] = encode(step(0), step(3), step(6))
	}
	files["classes.bin"] = encodeClasses(classes)
	return files
}

const classLimit = 256

// encodeClasses closes the classes under merging, and lays them out as package table describes.
func encodeClasses(classes *pool[distance.Vector]) []byte {
	merged := make([]byte, classLimit*classLimit)
	for changed := true; changed; {
		changed = mergeAll(classes, merged)
	}
	var vectors, mirrors []byte
	for class := range classLimit {
		v := classes.values[min(class, len(classes.values)-1)]
		vectors = binary.LittleEndian.AppendUint64(vectors, uint64(v))
		mirrors = binary.LittleEndian.AppendUint64(mirrors, uint64(mirror(v)))
	}
	return append(append(merged, vectors...), mirrors...)
}

// mergeAll merges every two classes that fit in one hand, and reports whether
// that found a new class or a smaller hand for an old one.
func mergeAll(classes *pool[distance.Vector], merged []byte) bool {
	before := slices.Clone(classes.tiles)
	for a := range before {
		for b := range before {
			if tiles := before[a] + before[b]; tiles <= fullHand {
				class := classes.add(distance.Merge(classes.values[a], classes.values[b]), tiles)
				merged[a*classLimit+b] = appendByte(nil, class)[0]
			}
		}
	}
	return !slices.Equal(before, classes.tiles)
}

// mirror reverses the order of the lanes.
func mirror(v distance.Vector) (m distance.Vector) {
	for lane := range distance.Lanes {
		m = m<<distance.LaneBits | distance.Vector(v.At(lane))
	}
	return m
}
