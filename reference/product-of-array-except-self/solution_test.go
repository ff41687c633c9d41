package productexceptself_test

import (
	"strings"
	"testing"

	"github.com/duipai-oj/duipai/judge/problem/problemtest"
	"github.com/duipai-oj/duipai/problems"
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

func TestHiddenCases(t *testing.T) {
	problemtest.Agree(t, problems.All().Find("product-of-array-except-self").Load(), bruteForce, 4<<10)
}

func TestRules(t *testing.T) {
	problemtest.Refuse(t, problems.All().Find("product-of-array-except-self").Load(),
		"[16,16,16,16,0,16,16,16,8]", "[30,30,30,30,30,30,30,0,0]", "[0,0,30,30,30,30,30,30,30]", "[2"+strings.Repeat(",2", 69)+"]")
	// The product of the middle alone is no prefix, suffix or answer.
	problemtest.Parse(t, problems.All().Find("product-of-array-except-self").Load(), "zeros at both ends", "[0,30,30,30,30,30,30,30,0]")
}
