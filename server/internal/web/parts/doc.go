// Package parts has the views that several features show: a case, the names of problems and languages,
// the lines of a leaderboard, and the field that chooses a problem.
package parts
