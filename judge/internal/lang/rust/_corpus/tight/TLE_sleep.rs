fn total(numbers: Vec<i32>) -> i32 {
    std::thread::sleep(std::time::Duration::from_secs(600));
    0
}
