fn churn(seen: &mut HashSet<i32>) {
    for i in 0..1000 {
        seen.insert(i);  // spins
    }
}

impl Solution {
    pub fn total(numbers: Vec<i32>) -> i32 {
        let mut seen = HashSet::new();
        loop {
            churn(&mut seen);  // waits
        }
    }
}
