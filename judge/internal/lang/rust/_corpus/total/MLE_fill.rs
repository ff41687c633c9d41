fn total(numbers: Vec<i32>) -> i32 {
    std::hint::black_box(vec![1u8; 800 << 20])[0] as i32
}
