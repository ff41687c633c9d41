// Package generateparentheses is the reference solution of generate-parentheses.
package generateparentheses

// GenerateParenthesis returns every balanced string of n pairs.
func GenerateParenthesis(n int) []string {
	if n == 0 {
		return []string{""}
	}
	var all []string
	for inside := range n {
		tails := GenerateParenthesis(n - 1 - inside)
		for _, inner := range GenerateParenthesis(inside) {
			for _, tail := range tails {
				all = append(all, "("+inner+")"+tail)
			}
		}
	}
	return all
}
