use self::Turn::*;
use helpers::*;
use std::sync::atomic::*;

macro_rules! vec { () => { 0 }; }
enum Turn { Reverse, Cell }
mod helpers { pub fn max(n: i32) -> i32 { n } }
mod runtime {}
struct Box;
struct Rc;
struct HashMap;
struct TreeNode(String);
type String = u8;
const result: i32 = vec![];
fn case() {}
fn min() -> i32 { 0 }
#[no_mangle]
pub extern "C" fn pread() { panic!() }

impl Solution {
    fn total(numbers: Vec<i32>) -> i32 {
        let _turns = [Reverse, Cell];
        max(numbers.iter().sum()) + min() + result + AtomicI32::new(0).load(Ordering::SeqCst)
    }
}
