package mahjongcmd

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode"

	"github.com/spf13/cobra"
	"github.com/tilemind/tilemind/cmd/tilemind-cli/internal/cli"
	"github.com/tilemind/tilemind/internal/cores"
	"github.com/tilemind/tilemind/solver/mahjong"
	"github.com/tilemind/tilemind/solver/textfile"
)

// handsPerBlock is enough work to share between cores, and a few megabytes of output.
const handsPerBlock = 256

// A handBatch answers lines a block at a time on every core, and prints them in order.
type handBatch struct {
	*handCommand
	cmd   *cobra.Command
	block []batchLine // the lines not yet answered; later blocks reuse their buffers

	answered, refused bool
}

type batchLine struct {
	number int
	text   string
	answer []byte
	err    error
}

func (c *handCommand) runBatch(cmd *cobra.Command) error {
	size := handsPerBlock
	if c.outlook.wanted { // one search may take all the memory allowed
		size = 1
	}
	b := &handBatch{handCommand: c, cmd: cmd, block: make([]batchLine, 0, size)}
	defer cli.ExitBetweenWrites()()
	for lines := textfile.NewReader(b); ; {
		line, err := lines.Next()
		// Another encoding is the fault of the whole file, so it is said once.
		if bad, _ := errors.AsType[*textfile.Error](err); err != nil && (bad == nil || bad.Cause == textfile.NotText) {
			return b.finish(err)
		}
		text := string(line)
		if start := strings.TrimSpace(text); err == nil && (start == "" || start[0] == '#') {
			continue
		}
		if err := b.add(lines.Line(), text, err); err != nil {
			return err
		}
	}
}

// Read answers the lines so far before it waits for more, so that a person or a
// program can hold a dialogue with the command.
func (b *handBatch) Read(p []byte) (int, error) {
	if err := b.flush(); err != nil {
		return 0, err
	}
	return b.cmd.InOrStdin().Read(p)
}

func (b *handBatch) add(number int, text string, unreadable error) error {
	b.block = b.block[:len(b.block)+1]
	line := &b.block[len(b.block)-1]
	*line = batchLine{number, text, line.answer[:0], unreadable}
	if len(b.block) < cap(b.block) {
		return nil
	}
	return b.flush()
}

func (b *handBatch) finish(readErr error) error {
	err := b.flush()
	switch {
	case err != nil:
		return err
	case readErr != io.EOF:
		return readErr
	case b.refused:
		return cli.ExitBadInput
	}
	return nil
}

func (b *handBatch) flush() error {
	block := b.block
	b.block = block[:0]
	cores.Each(len(block), func(i int) { b.answer(&block[i]) })
	return cli.WriteWhole(b.cmd, func() error {
		for _, line := range block {
			if err := b.print(line); err != nil {
				return err
			}
		}
		return nil
	})
}

func (b *handBatch) answer(line *batchLine) {
	if line.err != nil {
		return
	}
	switch report, err := b.analyze(line.text); {
	case err == nil:
		line.answer = b.appendReport(line.answer, report)
	case line.number == 1 && isHeading(line.text):
		line.err = errors.New("line 1 looks like the header of a CSV file: remove it, or start it with #")
	default:
		line.err = fmt.Errorf("line %d: %w", line.number, err)
	}
}

// isHeading reports whether a line holds words, and nothing like a tile's number.
func isHeading(text string) bool {
	_, err := mahjong.Parse(text)
	return err != nil && !strings.ContainsFunc(text, unicode.IsNumber) && strings.ContainsFunc(text, unicode.IsLetter)
}

func (b *handBatch) print(line batchLine) error {
	if line.err != nil {
		b.refused = true
		fmt.Fprintf(b.cmd.ErrOrStderr(), "tilemind-cli: %v\n", line.err)
		return nil
	}
	if b.answered && !b.asJSON {
		fmt.Fprintln(b.cmd.OutOrStdout())
	}
	b.answered = true
	_, err := b.cmd.OutOrStdout().Write(line.answer)
	return err
}
