// Package practice holds the rules for finding work: search, study lists, the daily problem and profiles.
package practice

// Service applies the rules. Refusals are *refusal.Error.
type Service struct{}
