// Package peers compares an accepted submission with those of other people, and holds the solutions that they share.
package peers

// Service applies the rules. Refusals are *refusal.Error.
type Service struct{}
