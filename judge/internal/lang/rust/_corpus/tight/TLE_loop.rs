fn total(numbers: Vec<i32>) -> i32 {
    loop {}
}
