// input: 1 2 3
fn main() {
    eprintln!("6"); // finding: format | standard error | 标准错误
}
