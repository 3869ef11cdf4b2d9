package cli

import (
	"fmt"
	"strings"
)

// AlignColumns pads the first and last columns on the right and the others on
// the left. It drops a column that has nothing under its heading.
func AlignColumns(rows [][]string) []string {
	lines, last := make([]string, len(rows)), len(rows[0])-1
	for column, heading := range rows[0] {
		width := 0
		for _, row := range rows[1:] {
			width = max(width, len(row[column]))
		}
		for i, row := range rows {
			cell := row[column]
			switch padding := strings.Repeat(" ", max(width, len(heading))-len(cell)); {
			case column == 0:
				lines[i] = cell + padding
			case column == last:
				lines[i] += "  " + cell
			case width > 0:
				lines[i] += "  " + padding + cell
			}
		}
	}
	return lines
}

// WriteFact writes a label and a list, which wraps between items to fit 80 columns.
func WriteFact(b *strings.Builder, label string, items ...string) {
	const indent, width = 12, 79
	line := fmt.Sprintf("  %-*s%s", indent-2, label, items[0])
	for _, item := range items[1:] {
		if len(line)+len(", ")+len(item) > width {
			b.WriteString(line + ",\n")
			line = strings.Repeat(" ", indent) + item
		} else {
			line += ", " + item
		}
	}
	b.WriteString(line + "\n")
}

// CountOf writes a number with its noun, as in "1 tile" and "2 tiles".
func CountOf(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return fmt.Sprintf("%d %s", n, many)
}

// Spaced writes values with a space between them.
func Spaced[T any](values []T) string { return strings.Trim(fmt.Sprint(values), "[]") }

// OrList writes "a, b or c".
func OrList(words []string) string {
	last := len(words) - 1
	if last == 0 {
		return words[0]
	}
	return strings.Join(words[:last], ", ") + " or " + words[last]
}
