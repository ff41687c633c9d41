// since: Rust 1.81  // input: [5,-7]
impl Solution {
    pub fn total(numbers: Vec<i32>) -> i32 {
        let mut sum = 0;  // steps: 1  // step 1: no first; no last
        let first = 5;  // steps: 1  // step 1: sum = 0; no first
        for i in 0..2 { sum += numbers[i]; }  // steps: 3  // step 2: i = 0; sum = 0; first = 5  // step 3: i = 1
        if sum > first {  // steps: 1
            let never = 7;  // steps: 0
            sum += 1;
        }
        let mut rest = vec![String::from("a")];
        while let Some(word) = rest.pop() {  // step 1: no word
            sum += word.len() as i32;  // step 1: word = "a"
        }
        let last = 1;  // steps: 1  // step 1: sum = -1
        sum - last
    }
}
