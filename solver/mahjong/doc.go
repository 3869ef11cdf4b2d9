// Package mahjong reads mahjong hands and tells exactly how far each is from
// winning, which tiles bring it closer, and how it splits into sets.
//
// [ParseHand] reads a hand in any common notation, and [Analyze] says all that
// a player wants to know about it. A search that asks about millions of hands
// uses an [Evaluator], which works on bare [Counts] and does not allocate.
//
// Shanten is the number of tiles missing from the nearest legal winning hand,
// less one: -1 is a win and 0 is a ready hand. A concealed hand of fewer than
// 13 tiles stands for one with melds.
//
// Everything in the package is safe for concurrent use.
package mahjong
