package judge_test

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/tilemind/tilemind/solver/judge"
)

func ExampleAnswerRiichi() {
	input := strings.NewReader("2\n1w2w3w4b5b6b7s8s9s1b1b2z2z6z\n1w2w3w\n")
	err := judge.AnswerRiichi(context.Background(), input, os.Stdout, judge.Options{})
	fmt.Println(err)
	// Output:
	// 1
	// 6z 1b2z
	// line 3: the hand has 3 tiles, not 14
}

func ExampleCheckMastermind() {
	input := strings.NewReader("1 2 0\n")
	output := strings.NewReader("3\n1:1,0\n2:1,0\n")
	verdict, err := judge.CheckMastermind(context.Background(), input, output, judge.Options{})
	if err == nil {
		fmt.Println(verdict)
	}
	// Output:
	// wrong answer: case 1, line 3: not one tree: this row guesses 2 where line 2, after the same replies, guesses 1
}

func ExampleAnswerMastermind() {
	err := judge.AnswerMastermind(context.Background(), strings.NewReader("1 2 2\n3 2 11\n"), os.Stdout, judge.Options{})
	if bad, ok := errors.AsType[*judge.Error](err); ok && bad.Cause == judge.BadGuessSize {
		fmt.Println("line", bad.Line, "needs", bad.Want, "pegs")
	}
	// Output:
	// 3
	// 2:0,0 1:1,0
	// 2:1,0
	//
	// line 2 needs 3 pegs
}
