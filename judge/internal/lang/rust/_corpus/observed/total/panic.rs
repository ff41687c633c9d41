impl Solution {
    pub fn total(numbers: Vec<i32>) -> i32 {
        let mut sum = i32::MAX;  // covered
        for x in &numbers {
            if *x > 5 {
                return 0;  // not covered
            }
            sum += x;  // covered
        }
        sum -= numbers[7];  // covered
        sum += 1;  // not covered
        sum
    }
}
