// Package trainer holds the rules of the Sudoku trainer.
package trainer

// Service applies the rules. Refusals are *refusal.Error.
type Service struct{}
