// Package control is the Mastermind page less its looks. Every change goes through
// one method, which takes the new state and brings the workers in line with it.
// Views read its fields and call its methods.
package control

import (
	"strings"

	"github.com/tilemind/tilemind/app/internal/i18n"
	"github.com/tilemind/tilemind/app/internal/mastermindjob"
	"github.com/tilemind/tilemind/app/internal/mastermindpage/game"
	"github.com/tilemind/tilemind/app/internal/ui"
	"github.com/tilemind/tilemind/app/internal/work"
)

// Controller is a state, all that is known of it, and the row that is being entered.
type Controller struct {
	Env *ui.Env

	State    game.State
	Damage   *damage // of the link that was opened
	Position game.Position
	Focus    game.Focus // its node is nil until there is a tree
	Draft    game.Draft
	Pasted   game.Pasted
	// SymbolsFault is why the symbols last typed were refused.
	SymbolsFault error

	Search     *Search // nil if the view needs none
	Comparison storedTask[mastermindjob.CompareRequest, mastermindjob.Comparison]
	Methods    storedTask[mastermindjob.MethodsRequest, []mastermindjob.Outcome]
	Review     storedTask[mastermindjob.ReviewRequest, []mastermindjob.Grade]
	Proof      *work.Task[mastermindjob.ProofRequest, mastermindjob.None, mastermindjob.CheckedProof]
	Files      transfer

	history  ui.History
	storage  storage
	solver   *solveTask
	hopeless string // the position in which the cap is proven out of reach
	changed  func()
}

// Damage is a link that could not be read in full. Its text stays to be mended.
type damage struct {
	Err   error
	Query string
}

// NewController returns the controller of the empty link. It calls changed after each change and answer.
func NewController(env *ui.Env, changed func()) *Controller {
	c := &Controller{Env: env, State: game.NewState(), history: ui.History{Frame: env.Frame}, storage: newStorage(env.Store), changed: changed}
	c.solver = work.NewTask(env.Frame, mastermindjob.Solve)
	c.Comparison = newStoredTask(c, mastermindjob.Compare, savedComparisons, mastermindjob.CompareRequest.Admits, nil)
	c.Methods = newStoredTask(c, mastermindjob.PlayMethods, savedMethods, mastermindjob.MethodsRequest.Admits, unprovenOutcomes)
	c.Review = newStoredTask(c, mastermindjob.Review, savedReviews, mastermindjob.ReviewRequest.Admits, unprovenGrades)
	c.Proof = work.NewTask(env.Frame, mastermindjob.CheckProof)
	c.Proof.OnDone = func(mastermindjob.CheckedProof) {
		c.Proof.Release()
		changed()
	}
	c.Files.Exporter, c.Files.Importer = work.NewTask(env.Frame, mastermindjob.Export), work.NewTask(env.Frame, mastermindjob.Import)
	return c
}

// Navigate shows the browser's address.
func (c *Controller) Navigate() {
	query := c.history.Open()
	s, err := game.ParseLink(query)
	c.Draft = game.Draft{}
	gone := s.File != "" && !c.hasFile(s)
	if gone {
		s.File = ""
	}
	c.set(s)
	c.Files.Gone = gone
	if err != nil {
		c.Damage = &damage{err, query}
	} else if c.State.Round.Seed != s.Round.Seed {
		c.history.Amend(c.State.Query())
	}
}

// RetryLink opens the damaged link as it has been mended.
func (c *Controller) RetryLink() {
	c.history.Step(game.EscapeStray(c.Damage.Query))
	c.Navigate()
}

// Step makes a change that Back undoes. If it does more to the turns played than add to them, it says so and offers that.
func (c *Controller) Step(s game.State) { c.step(s, "") }

func (c *Controller) step(s game.State, news string) {
	before := c.State
	c.set(s)
	c.history.Step(c.State.Query())
	say := func(when bool, m i18n.Message, args ...any) {
		if when {
			news = strings.TrimSpace(news + " " + c.Env.T(m, args...))
		}
	}
	loss := before.LossIn(c.State)
	say(loss.Changed, msgTurnsChanged)
	say(loss.Removed > 0, msgTurnsLost, loss.Removed)
	say(loss.Whites, msgWhitesLost)
	say(len(loss.Renamed) > 0, msgRenamed, strings.Join(loss.Renamed, " "))
	say(c.State.Round.GaveUp && !before.Round.Over(before.Rules), msgGaveUp)
	if news != "" {
		c.Env.OfferUndo(news)
	}
}

var (
	msgTurnsChanged = i18n.Message{En: "The rows were changed.", Zh: "已更改各行。", Ja: "行を変更しました。"}
	msgTurnsLost    = i18n.Message{En: "{0} {0|row was|rows were} removed.", Zh: "已移除 {0} 行。", Ja: "{0}行を削除しました。"}
	msgWhitesLost   = i18n.Message{En: "The white counts were removed.", Zh: "已移除各行的白子数。", Ja: "ブローの数を削除しました。"}
	msgRenamed      = i18n.Message{En: "Pegs were renamed: {0}.", Zh: "棋子已改名：{0}。", Ja: "ピンの記号を変更しました：{0}。"}
	msgGaveUp       = i18n.Message{En: "You gave up.", Zh: "你已放弃。", Ja: "降参しました。"}
	msgFileRules    = i18n.Message{En: "The rules are now those of the file.", Zh: "规则已改为文件中的规则。", Ja: "ルールをファイルのものに変更しました。"}
)

// TypeIn makes a change that shares its history entry with the keys around it.
func (c *Controller) TypeIn(field string, s game.State) {
	c.set(s)
	c.history.Type(field, c.State.Query(), false)
}

// Amend makes a change too slight for a history entry.
func (c *Controller) Amend(s game.State) {
	c.set(s)
	c.history.Amend(c.State.Query())
}

func (c *Controller) set(s game.State) {
	if s.View == game.Play && s.Round.Seed == "" {
		s.Round = game.NewRound()
	}
	if s.View != c.State.View || s.Game != c.State.Game {
		c.Draft = game.Draft{}
	}
	c.State, c.Damage, c.Position = s, nil, s.Position(c.Position)
	c.SymbolsFault = nil
	c.Files.reset()
	c.update()
}

// update follows a change of the state or an answer of a worker.
func (c *Controller) update() {
	c.updateSearch()
	switch {
	case c.Search == nil || c.Search.Tree == nil:
		c.Focus = game.Focus{}
	case c.State.View == game.Explore:
		c.Focus = game.FocusOn(c.State.Selection(c.Search.Tree), c.Search.Problem, c.Position.Secrets, c.Focus)
	default:
		c.Focus = game.FocusOn(game.Spot{Node: c.Search.Tree}, c.Search.Problem, c.Position.Secrets, c.Focus)
	}
	c.updateSideTasks()
	c.changed()
}

// AskHint has Play advise on the coming guess.
func (c *Controller) AskHint() {
	if s := c.State; s.View == game.Play && c.Position.Open() && !s.Round.Over(s.Rules) {
		s.Round = s.Round.WithHint()
		c.Amend(s)
	}
}
