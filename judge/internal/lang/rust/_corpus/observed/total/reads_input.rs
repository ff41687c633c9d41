impl Solution {
    pub fn total(numbers: Vec<i32>) -> i32 {
        let mut line = String::new();
        std::io::stdin().read_line(&mut line).unwrap(); // finding: format | none to read | 没有可读的输入
        line.trim().parse().unwrap()
    }
}
