package treefile_test

import (
	"context"
	"fmt"
	"log"
	"os"
	"strings"

	"github.com/tilemind/tilemind/solver/mastermind"
	"github.com/tilemind/tilemind/solver/mastermind/treefile"
)

func ExampleWriteJSON() {
	problem := mastermind.Problem{Game: mastermind.Game{Pegs: 1, Colors: 2}}
	best, err := mastermind.Solve(context.Background(), problem, mastermind.Options{})
	if err != nil {
		log.Fatal(err)
	}
	if err := treefile.WriteJSON(os.Stdout, best); err != nil {
		log.Fatal(err)
	}
	// Output:
	// {"version":1,"pegs":1,"colors":2,"method":"optimal",
	// "total":3,"secrets":2,"depth":2,"proven":true,"lower_bound":3,"lengths":[1,1],
	// "tree":{"guess":"1","next":{
	//  "0,0":{"guess":"2"}}}}
}

func ExampleRead() {
	_, err := treefile.Read(strings.NewReader(`{"version":1,"pegs":1,"colors":2,"tree":{"guess":"1"}}`))
	fmt.Println(err)
	// Output:
	// after 1:0,0: no guess follows, so the secret 2 is never found
}

func ExampleWriteRows() {
	file, err := treefile.Read(strings.NewReader(
		`{"version":1,"pegs":1,"colors":2,"tree":{"guess":"2","next":{"0,0":{"guess":"1"}}}}`))
	if err != nil {
		log.Fatal(err)
	}
	if err := treefile.WriteRows(os.Stdout, file.Strategy); err != nil {
		log.Fatal(err)
	}
	// Output:
	// 3
	// 2:0,0 1:1,0
	// 2:1,0
}

func ExampleWriteSVG() {
	problem := mastermind.Problem{Game: mastermind.Game{Pegs: 3, Colors: 4}}
	best, err := mastermind.Solve(context.Background(), problem, mastermind.Options{})
	if err != nil {
		log.Fatal(err)
	}
	var picture strings.Builder
	if err := treefile.WriteSVG(&picture, best, treefile.Drawing{Levels: 2, Title: "Openings & replies"}); err != nil {
		log.Fatal(err)
	}
	fmt.Println(strings.Split(picture.String(), "\n")[1])
	// Output:
	// <title>Openings &amp; replies</title>
}
