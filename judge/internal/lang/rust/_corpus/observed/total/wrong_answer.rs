impl Solution {
    pub fn total(numbers: Vec<i32>) -> i32 {
        println!("checking"); // no finding
        numbers[0]
    }
}
