//go:build thorough

package problems_test

const thorough = true
