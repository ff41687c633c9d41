use std::io::Read;

fn main() {
    let began = std::time::Instant::now();
    let mut numbers = vec![0i32; 500_000];
    let bytes = unsafe { std::slice::from_raw_parts_mut(numbers.as_mut_ptr().cast::<u8>(), 4 * numbers.len()) };
    std::fs::File::open("numbers.bin").unwrap().read_exact(bytes).unwrap();
    println!("{} {}", began.elapsed().as_nanos(), numbers[numbers.len() - 1]);
}
