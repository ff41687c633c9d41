impl Solution {
    pub fn is_valid(s: String) -> bool {
        let mut open = Vec::new();
        for c in s.chars() {
            match c {
                '(' => open.push(')'),
                '[' => open.push(']'), // wrong: ']' => '['
                '{' => open.push('}'),
                _ => {
                    if open.pop() != Some(c) { // wrong: != Some(c) => == None
                        return false; // wrong: return false => continue
                    }
                }
            }
        }
        open.is_empty() // wrong: open.is_empty() => true
    }
}
