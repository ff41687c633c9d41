// Package benchmark holds only benchmarks: the figures of docs/performance.md.
// Each reports a ratio of two things measured in turns within one run.
package benchmark
