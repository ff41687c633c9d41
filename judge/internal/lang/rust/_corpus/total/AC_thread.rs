fn total(numbers: Vec<i32>) -> i32 {
    std::thread::Builder::new().stack_size(64 << 20).spawn(move || numbers.iter().sum()).unwrap().join().unwrap()
}
