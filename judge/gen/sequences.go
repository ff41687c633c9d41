package gen

// Lowercase is the alphabet of most problems on words.
const Lowercase = "abcdefghijklmnopqrstuvwxyz"

// Progression returns n integers that start at first and change by step.
func Progression(n, first, step int) []int {
	values := make([]int, n)
	for i := range values {
		values[i] = first + i*step
	}
	return values
}

// Picks returns n values, each one of the choices. A choice that is listed twice is twice as likely.
func Picks[T any](r *Rand, n int, choices ...T) []T {
	values := make([]T, n)
	for i := range values {
		values[i] = Pick(r, choices...)
	}
	return values
}

// Walk returns n integers from lo to hi, each within step of the one before, so that they form slopes and plateaus.
func (r *Rand) Walk(n, lo, hi, step int) []int {
	values, at := make([]int, n), r.Between(lo, hi)
	for i := range values {
		values[i] = at
		at = Clamp(at+r.Between(-step, step), lo, hi)
	}
	return values
}

// Words returns n texts whose lengths are from shortest to longest.
func (r *Rand) Words(n, shortest, longest int, alphabet string) []string {
	words := make([]string, n)
	for i := range words {
		words[i] = r.Text(r.Between(shortest, longest), alphabet)
	}
	return words
}
