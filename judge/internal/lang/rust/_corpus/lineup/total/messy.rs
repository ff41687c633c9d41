const START: i32 = 0; // WA alone: 0 => 1
static mut CALLS: i32 = 0;
struct Item { value: i32 }
const fn one() -> usize { 1 }
impl Solution {
    pub fn total(numbers: Vec<i32>) -> i32 {
        unsafe { CALLS += 1; if CALLS > 1 { return -1; } } // 每个用例都从头开始
        let mut items = Vec::new();
        for i in 0..numbers.len() { // WA: 0.. => 1..
            items.push(Item { value: numbers[i] }); // CE: numbers[i] => i // RE: [i] => [i - 1]
        }
        items.sort_by(|a, b| { a.value.cmp(&b.value) }); // CE: value) } => value); } // CE: items.sort_by => drop(numbers); items.sort_by
        let (mut sum, mut at) = (START, 0); // WA: START => 5
        'outer: loop {
            match items.get(at) {
                Some(Item { value }) => { sum += value; } // WA: += => -=
                None => break 'outer,
            }
            at += std::hint::black_box(one()); // TLE: one() => 0
        }
        let mut last = 0;
        if at == 9 { at = 0; } // CE: at = 0 => at = last
        last += sum;
        sum = Some(last).map(|n| { n }).unwrap(); // CE: { n } => { n > 0 } // WA: (last) => (-last)
        if numbers.is_empty() { 0 } else { sum } // WA: { sum } => { sum + i32::MAX } // CE: { 0 } => { false }
    }
}
