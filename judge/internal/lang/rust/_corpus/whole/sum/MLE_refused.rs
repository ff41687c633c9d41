fn main() {
    std::hint::black_box(vec![1u8; 1 << 50]);
}
