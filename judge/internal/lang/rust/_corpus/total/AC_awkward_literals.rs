/* One /* nested { */ comment ( */
impl Solution {
    pub fn total<'a>(numbers: Vec<i32>) -> i32 {
        let texts: [&'static str; 3] = [r#"}"{"#, r"\", "two
            lines }"];
        let marks = ['{', '\'', '"', '\u{10FFFF}', b'(' as char];
        'outer: for _ in texts { break 'outer; }
        numbers.iter().sum::<i32>() + marks.len() as i32 - 5
    }
}
