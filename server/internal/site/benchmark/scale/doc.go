// Package scale holds only a benchmark, which fills a database, starts the real binary on it and loads it over loopback.
// docs/performance.md has its command and its figures.
package scale
