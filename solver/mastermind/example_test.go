package mastermind_test

import (
	"context"
	"fmt"
	"log"

	"github.com/tilemind/tilemind/solver/mastermind"
)

func ExampleSolve() {
	problem := mastermind.Problem{Game: mastermind.Game{Pegs: 4, Colors: 5}}
	strategy, err := mastermind.Solve(context.Background(), problem, mastermind.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(strategy.Total, "guesses for", strategy.Secrets, "secrets; proven:", strategy.Proven)

	secret, _ := problem.ParseCode("5242")
	for node := strategy.Tree; node != nil; {
		reply := mastermind.Score(node.Guess, secret)
		fmt.Println(node.Guess, reply)
		node = node.Next(reply)
	}
	// Output:
	// 2463 guesses for 625 secrets; proven: true
	// 1123 0,1
	// 4534 0,2
	// 2245 2,2
	// 5242 4,0
}

func ExampleRank() {
	problem := mastermind.Problem{Game: mastermind.Game{Pegs: 3, Colors: 6}}
	values, err := mastermind.Rank(context.Background(), problem, mastermind.Options{})
	if err != nil {
		log.Fatal(err)
	}
	for _, value := range values {
		fmt.Println(value.Guess, value.Total)
	}
	// Output:
	// 123 854
	// 112 872
	// 111 968
}

func ExampleLeastWorstCase() {
	problem := mastermind.Problem{Game: mastermind.Game{Pegs: 4, Colors: 6}}
	worst, err := mastermind.LeastWorstCase(context.Background(), problem, mastermind.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(worst.Strategy.Depth, worst.Proven)
	// Output: 5 true
}

func ExampleGame_Remaining() {
	game := mastermind.Game{Pegs: 4, Colors: 6}
	first, _ := game.ParseTurn("1122:0,3")
	codes, _ := game.Remaining([]mastermind.Turn{first})
	fmt.Println(len(codes))

	second, _ := game.ParseTurn("1213:0,0")
	_, err := game.Remaining([]mastermind.Turn{first, second})
	fmt.Println(err)
	// Output:
	// 16
	// turn 2 (1213:0,0): no secret gives this reply together with the replies before it; 1,1 in turn 2 would fit
}
