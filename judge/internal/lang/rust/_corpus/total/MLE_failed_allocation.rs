fn total(numbers: Vec<i32>) -> i32 {
    std::hint::black_box(Vec::<u8>::with_capacity(1 << 60)).len() as i32
}
