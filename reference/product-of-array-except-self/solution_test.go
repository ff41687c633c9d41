package productexceptself_test

import (
	"testing"

	"github.com/duipai-oj/duipai/judge/problem/problemtest"
	problem "github.com/duipai-oj/duipai/problems/product-of-array-except-self"
)

func bruteForce(nums []int) (products []int) {
	for i := range nums {
		product := 1
		for j, v := range nums {
			if j != i {
				product *= v
			}
		}
		products = append(products, product)
	}
	return products
}

func TestHiddenCases(t *testing.T) { problemtest.Agree(t, problem.Problem(), bruteForce, 4<<10) }
