impl Solution {
    pub fn repeat_word(word: String, counts: Vec<i32>) -> Vec<Vec<String>> {
        counts.iter().map(|&count| vec![word.clone(); count as usize]).collect()
    }
}
