package productexceptself

// BruteForce multiplies the others afresh for each index.
func BruteForce(nums []int) (products []int) {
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
