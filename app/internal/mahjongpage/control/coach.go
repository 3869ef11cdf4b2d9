package control

import (
	"math"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/tilemind/tilemind/app/internal/drill"
	"github.com/tilemind/tilemind/app/internal/mahjongjob"
	"github.com/tilemind/tilemind/app/internal/ui"
	"github.com/tilemind/tilemind/app/internal/work"
	"github.com/tilemind/tilemind/internal/advice"
	"github.com/tilemind/tilemind/internal/problem"
	"github.com/tilemind/tilemind/internal/study"
	"github.com/tilemind/tilemind/internal/table"
	"github.com/tilemind/tilemind/solver/mahjong"
)

const (
	// deals is how many walls and problems practice picks from: enough, and short to read out.
	deals      = 999_999
	keptGrades = 200
)

// Coach is the state of practice: a problem and its answer, or a deal, and their grades.
type Coach struct {
	// Quiz is set while the board is a problem.
	Quiz bool
	// Riichi makes the next tap on the hand declare.
	Riichi   bool
	Progress drill.Progress

	task     *work.Task[mahjongjob.Lesson, float64, mahjongjob.Reply]
	attempts []attempt
	grades   map[string]*advice.Grade
	day      string // of the problem being found
}

type attempt struct {
	key    string
	before *study.Position
	move   table.Event
}

// Grades returns the grade of each move made, or nil for one that is on its way.
func (c *Coach) Grades() []*advice.Grade {
	grades := make([]*advice.Grade, len(c.attempts))
	for i, a := range c.attempts {
		grades[i] = c.grades[a.key]
	}
	return grades
}

// Finding reports whether a problem is on its way.
func (c *Coach) Finding() bool { return c.task.Running() && c.task.Request.Attempt == nil }

// Failure is why the worker gave no problem or grade, or nil.
func (c *Coach) Failure() *work.Failure { return c.task.Failure }

// Tested reports whether the player is to find the answer, so that the page must not show it.
func (c *Controller) Tested() bool { return c.Practice != nil || c.Coach.Quiz }

// setLesson follows a change of the board.
func (c *Controller) setLesson() {
	coach := &c.Coach
	coach.Quiz, coach.Riichi, coach.attempts = c.Quizzing(), false, nil
	if c.Practice == nil {
		return
	}
	for i, turn := range c.Practice.Turns {
		coach.attempts = append(coach.attempts, c.attempt(c.StudyTurn(i), turn.Before, table.Event{Action: table.Discard, Seat: c.Seat, Piece: turn.Piece}))
	}
}

func (c *Controller) attempt(at study.State, before *study.Position, move table.Event) attempt {
	return attempt{position(at).Query() + " " + move.String(), before, move}
}

// askCoach sets the worker to what practice lacks.
func (c *Controller) askCoach() {
	coach := &c.Coach
	if c.Tested() {
		coach.Progress = drill.Load(c.env.Store)
	}
	if seed, dated := problem.OfDay(c.State.Day); dated && c.State.Texts[study.Hand] == "" {
		c.find(seed, c.State.Day)
		return
	}
	for _, a := range slices.Backward(coach.attempts) {
		if coach.grades[a.key] == nil {
			lesson := mahjongjob.Lesson{Attempt: &mahjongjob.Attempt{View: scored(a.before.View), Move: a.move, AnyRiichi: !coach.Quiz}}
			coach.task.Ask(lesson, work.Options{Key: a.key, Quick: true})
			return
		}
	}
	coach.task.Clear()
}

// scored returns the view under rules that have scores. A deal under the judge's is from a real set.
func scored(v table.View) table.View {
	if v.Rules.Variant == mahjong.Judge {
		v.Rules.Variant, v.Rules.NoRedFives = mahjong.Riichi, true
	}
	return v
}

func (c *Controller) find(seed uint64, day string) {
	c.Coach.day = day
	c.Coach.task.Ask(mahjongjob.Lesson{Seed: seed}, work.Options{})
}

// RetryLesson asks the worker again after a failure.
func (c *Controller) RetryLesson() { c.Coach.task.Again(c.Coach.task.Request) }

func (c *Controller) receiveReply(reply mahjongjob.Reply) {
	coach := &c.Coach
	if reply.Grade == nil {
		c.openProblem(reply.Problem, coach.day)
		return
	}
	if coach.grades == nil || len(coach.grades) >= keptGrades {
		coach.grades = map[string]*advice.Grade{}
	}
	coach.grades[coach.task.Key] = reply.Grade
	c.graded()
}

func (c *Controller) graded() {
	grades := c.Coach.Grades()
	if g := grades[len(grades)-1]; g != nil && c.Coach.Quiz && !drill.Record(c.env.Store, position(c.State).Query(), g.Sound(), int(math.Round(g.Loss))) {
		c.env.Toast(c.env.T(msgNotStored))
	}
	c.askCoach()
	c.tell(Graded)
}

func (c *Controller) openProblem(query, day string) {
	state, _ := study.Read(query)
	state.Day = day
	switch {
	case day != "" && c.State.Day == day && c.State.Texts[study.Hand] == "": // Back must not come to the date again
		c.env.Replace(state.Query())
		c.load(state, nil)
	case state == c.State:
		c.setLesson()
	default:
		c.Move(state)
	}
}

// NextProblem opens a missed problem whose turn has come, or else a new one.
func (c *Controller) NextProblem() {
	progress := drill.Load(c.env.Store)
	query, due := progress.Due()
	state, _ := study.Read(query)
	switch {
	case c.Coach.Finding():
	case !due || state == position(c.State) && len(c.Coach.attempts) == 0:
		c.find(rand.Uint64N(deals), "")
	case study.Open(state).Quizzing():
		c.openProblem(query, state.Day)
	default: // an imported file may hold anything
		drill.Drop(c.env.Store, query)
		c.find(rand.Uint64N(deals), "")
	}
}

// TodaysProblem opens the problem of the device's date.
func (c *Controller) TodaysProblem() {
	day := c.env.Now().Format(time.DateOnly)
	seed, _ := problem.OfDay(day)
	c.find(seed, day)
}

// Deal starts practice on a new wall.
func (c *Controller) Deal() { c.Move(c.NewDeal(1 + rand.IntN(deals))) }

// Answer gives the problem's answer. Only the first counts.
func (c *Controller) Answer(move table.Event) {
	if coach := &c.Coach; coach.Quiz && len(coach.attempts) == 0 {
		coach.attempts = []attempt{c.attempt(c.State, c.Position, move)}
		if coach.Grades()[0] != nil {
			c.graded()
		} else {
			c.askCoach()
		}
	}
}

// AnswerWith answers by a discard, with riichi if that is chosen.
func (c *Controller) AnswerWith(piece mahjong.Piece) {
	for _, move := range c.Choices() {
		if move.Action == table.Discard && move.Piece == piece && move.Riichi == c.Coach.Riichi {
			c.Answer(move)
			return
		}
	}
	c.env.Toast(c.env.T(msgNoRiichi))
}

// ExportProgress has the browser save the progress as a file.
func (c *Controller) ExportProgress() {
	ui.Download("tilemind-practice.json", "application/json", drill.Export(c.env.Store))
}

// ImportProgress adds a file's progress, and says what came of it.
func (c *Controller) ImportProgress(file ui.File) {
	file = file.Decoded()
	said := file.Problem(c.env.Lang)
	if said == "" {
		said = c.env.T(msgImported[drill.Import(c.env.Store, file.Data)], file.Name)
	}
	c.Coach.Progress = drill.Load(c.env.Store)
	c.env.Toast(said)
}
