impl Solution {
    pub fn total(numbers: Vec<i32>) -> i32 {
        let mut sum = 0;
        for x in numbers {
            if x > 0 {
                sum += x;
                continue;  // covered
            }
            sum = 0;  // not covered
            break;  // not covered
        }
        let result = sum + 0;
        let copy = result;  // covered
        copy  // covered
    }
}
