// Prints one input. The arguments are SEED and SIZE, and the same two must give the same input.
// Here: one line of SIZE integers.
fn main() {
    let args: Vec<String> = std::env::args().collect();
    let mut state: u64 = args[1].parse().unwrap();
    let size: usize = args[2].parse().unwrap();
    // std has no random numbers, so this is SplitMix64. Both ends are included.
    let mut between = |low: i64, high: i64| {
        state = state.wrapping_add(0x9e3779b97f4a7c15);
        let mut bits = (state ^ state >> 30).wrapping_mul(0xbf58476d1ce4e5b9);
        bits = (bits ^ bits >> 27).wrapping_mul(0x94d049bb133111eb);
        low + ((bits ^ bits >> 31) % (high - low + 1) as u64) as i64
    };

    let numbers: Vec<String> = (0..size).map(|_| between(-1_000_000_000, 1_000_000_000).to_string()).collect();
    println!("{}", numbers.join(" "));
}
