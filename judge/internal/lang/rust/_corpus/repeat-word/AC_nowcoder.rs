struct Solution{

}

impl Solution {
    fn new() -> Self {
        Solution{}
    }

    pub fn repeatWord(&self, word: &str, counts: Vec<i32>) -> Vec<Vec<String>> {
        counts.iter().map(|&count| vec![word.to_string(); count as usize]).collect()
    }
}
