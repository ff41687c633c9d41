impl Solution {
    pub fn total(numbers: Vec<i32>) -> i32 {
        println!("{}", numbers.iter().sum::<i32>()); // finding: format | must `return` it | 打印
        0
    }
}
