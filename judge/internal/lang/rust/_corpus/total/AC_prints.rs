fn total(numbers: Vec<i32>) -> i32 {
    print!("A {numbers:?}");
    eprintln!("E");
    dbg!(numbers.iter().sum())
}
