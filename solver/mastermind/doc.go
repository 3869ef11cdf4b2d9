// Package mastermind finds and proves optimal Mastermind strategies.
//
// A strategy is a tree: a guess at each node and a branch for each reply. Its
// total is the number of guesses that it takes to find every secret once, and
// [Solve] minimises that total. The search is anytime: it first finds a legal
// tree and a lower bound, then improves both until they meet. Only then is
// [Strategy.Proven] set. [Verify] checks a tree by replaying every secret, and
// shares no code with the search. [CheckCertificate] does the same for the proof.
//
// All functions are safe for concurrent use.
package mastermind
