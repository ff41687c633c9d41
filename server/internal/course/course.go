// Package course holds the rules for classes, their rosters and their assignments.
package course

// Service applies the rules. Refusals are *refusal.Error.
type Service struct{}
