// expect: stack overflow
fn total(numbers: &[i32]) -> i32 {
    let frame = std::hint::black_box([1; 16]);
    total(numbers) + std::hint::black_box(&frame)[0]
}
