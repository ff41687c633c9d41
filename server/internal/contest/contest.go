// Package contest holds the rules for contests.
package contest

// Service applies the rules. Refusals are *refusal.Error.
type Service struct{}
