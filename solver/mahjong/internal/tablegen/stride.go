package main

import (
	"cmp"
	"encoding/binary"
	"slices"
)

// chunks is the number of ways to write three counts as hexadecimal digits.
const chunks = 1 << 12

// A stride is three layers taken in one step: rows[state][symbols[chunk]].
// The symbols that most states use come first, so rows end early.
type stride struct {
	symbols [chunks]int
	rows    layer
}

func newStride(layers []layer, limits []int) stride {
	var columns layer
	var columnOf [chunks]int
	for chunk := range chunks {
		// A copy past the limit is of no use, so it reads as if it were not there.
		a, b, c := min(chunk>>8, limits[0]), min(chunk>>4&15, limits[1]), min(chunk&15, limits[2])
		if clamped := a<<8 | b<<4 | c; clamped != chunk {
			columnOf[chunk] = columnOf[clamped]
		} else if a+b+c <= fullHand {
			columnOf[chunk], columns = len(columns), append(columns, follow(layers, a, b, c))
		}
	}
	columns, ids := mergeRows(columns)
	order := byGaps(columns)
	s := stride{rows: make(layer, len(layers[0]))}
	for chunk, column := range columnOf {
		s.symbols[chunk] = slices.Index(order, ids[column])
	}
	for state := range s.rows {
		row := make([]int, len(order))
		for symbol, column := range order {
			row[symbol] = columns[column][state]
		}
		for row[len(row)-1] == unused {
			row = row[:len(row)-1]
		}
		s.rows[state] = row
	}
	return s
}

// follow returns where the counts lead from each state.
func follow(layers []layer, counts ...int) []int {
	column := make([]int, len(layers[0]))
	for start := range column {
		state := start
		for i := 0; i < len(counts) && state != unused; i++ {
			state = layers[i][state][counts[i]]
		}
		column[start] = state
	}
	return column
}

// byGaps returns the indexes of the rows, fullest first.
func byGaps(rows layer) []int {
	order, gaps := make([]int, len(rows)), make([]int, len(rows))
	for i, row := range rows {
		order[i] = i
		for _, entry := range row {
			if entry == unused {
				gaps[i]++
			}
		}
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(gaps[a], gaps[b]) })
	return order
}

// encode lays out an automaton as package table describes.
func encode(low, middle, high stride) []byte {
	var rows []byte
	highAt := make([]int, len(high.rows))
	for state, row := range high.rows {
		highAt[state] = len(rows) / 2
		for _, class := range row {
			rows = appendByte(rows, max(class, 0))
		}
		rows = append(rows, make([]byte, len(rows)%2)...)
	}
	middleAt := make([]int, len(middle.rows))
	for state, row := range middle.rows {
		middleAt[state] = len(rows) / 2
		for _, next := range row {
			rows = appendWord(rows, highAt[max(next, 0)])
		}
	}
	var file []byte
	for _, symbol := range low.symbols {
		file = appendWord(file, middleAt[low.rows[0][symbol]])
	}
	for _, symbol := range middle.symbols {
		file = appendWord(file, symbol)
	}
	for _, symbol := range high.symbols {
		file = appendByte(file, symbol)
	}
	return append(file, rows...)
}

func appendByte(file []byte, n int) []byte {
	if n>>8 != 0 {
		panic("a table entry has outgrown its byte")
	}
	return append(file, byte(n))
}

func appendWord(file []byte, n int) []byte {
	if n>>16 != 0 {
		panic("a table entry has outgrown its 16 bits")
	}
	return binary.LittleEndian.AppendUint16(file, uint16(n))
}
