// Package table finds the distance from a hand to four sets and a pair by
// look-up, with the tiles that shorten it and the tiles that it can spare.
//
// All that matters about a suit is its [distance.Vector], and few vectors
// occur, so each has a one-byte class. An automaton reads a suit three ranks at
// a time and ends on its class. A second table merges two classes into the
// class of both suits together.
//
// The files are used as they lie in the binary: nothing is built at start-up.
// They hold only what hands of up to 14 tiles can reach.
package table

import (
	_ "embed"
	"encoding/binary"

	"github.com/tilemind/tilemind/solver/mahjong/internal/distance"
)

//go:generate go run ../tablegen

// An automaton file has four parts. Words are 16 bits, little-endian, and rows
// are addressed in words. A chunk is three counts as hexadecimal digits.
//
//	4096 words   chunk of ranks 1-3 -> address of a middle row
//	4096 words   chunk of ranks 4-6 -> column of that row
//	4096 bytes   chunk of ranks 7-9 -> column of a high row
//	rows         middle rows of words (addresses of high rows), high rows of bytes (classes)
var (
	//go:embed numbers.bin
	numbers []byte
	//go:embed honors.bin
	honors []byte
	//go:embed terminals.bin
	terminals []byte
	//go:embed numbers-unlimited.bin
	unlimitedNumbers []byte
	//go:embed honors-unlimited.bin
	unlimitedHonors []byte
)

// The class file has 256×256 bytes (two classes -> their merged class), then
// 256 vectors, then the same vectors with their lanes reversed.
//
//go:embed classes.bin
var classFile []byte

const (
	middleStart  = 2 << 12
	highStart    = 4 << 12
	rowsStart    = 5 << 12
	vectorsStart = 256 * 256
	mirrorsStart = vectorsStart + 256*8
)

type (
	class   uint8
	classes [mirrorsStart + 256*8]byte
)

func (c *classes) merge(a, b class) class { return class(c[uint(a)<<8+uint(b)]) }

func (c *classes) vector(a class) distance.Vector {
	return distance.Vector(binary.LittleEndian.Uint64(c[vectorsStart+8*uint(a):]))
}

func (c *classes) mirror(a class) distance.Vector {
	return distance.Vector(binary.LittleEndian.Uint64(c[mirrorsStart+8*uint(a):]))
}

type automaton struct {
	head *[rowsStart]byte
	rows []byte
}

func newAutomaton(file []byte) automaton {
	return automaton{(*[rowsStart]byte)(file), file[rowsStart:]}
}

const chunkMask = 1<<12 - 1

func (a *automaton) middleRow(chunk uint) uint {
	return uint(binary.LittleEndian.Uint16(a.head[2*(chunk&chunkMask):]))
}

func (a *automaton) middleColumn(chunk uint) uint {
	return uint(binary.LittleEndian.Uint16(a.head[middleStart+2*(chunk&chunkMask):]))
}

func (a *automaton) highColumn(chunk uint) uint { return uint(a.head[highStart+chunk&chunkMask]) }

// highRow and class give 0, not a panic, when a hand of too many tiles runs off the rows.
func (a *automaton) highRow(middleRow, column uint) uint {
	if at, rows := 2*(middleRow+column), a.rows; at < uint(len(rows)) && at+1 < uint(len(rows)) {
		return uint(rows[at]) | uint(rows[at+1])<<8
	}
	return 0
}

func (a *automaton) class(highRow, column uint) class {
	if at := 2*highRow + column; at < uint(len(a.rows)) {
		return class(a.rows[at])
	}
	return 0
}

// Tables are the automata for the four suits under one set of rules.
type Tables struct {
	suits   [4]automaton
	classes *classes
}

func newTables(man, pinAndSou, honors []byte) Tables {
	numbers := newAutomaton(pinAndSou)
	return Tables{[4]automaton{newAutomaton(man), numbers, numbers, newAutomaton(honors)}, (*classes)(classFile)}
}

// FourCopies returns the tables for four copies of each tile.
func FourCopies() Tables { return newTables(numbers, numbers, honors) }

// Sanma returns the tables for four copies of each tile but 2m-8m.
func Sanma() Tables { return newTables(terminals, numbers, honors) }

// Unlimited returns the tables for any number of copies.
func Unlimited() Tables { return newTables(unlimitedNumbers, unlimitedNumbers, unlimitedHonors) }
