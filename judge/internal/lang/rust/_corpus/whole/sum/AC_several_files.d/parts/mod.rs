pub fn total(text: &str) -> i64 {
    text.split_whitespace().flat_map(str::parse::<i64>).sum()
}
