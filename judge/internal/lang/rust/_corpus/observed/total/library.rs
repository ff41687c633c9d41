enum Shape { Dot, Rect { w: i32, h: i32 } }
static mut CALLS: u64 = 0;
fn first(part: &[i32], name: &str) -> i32 {
    part[0]  // step 1: part = [2]; name = "对"; @function = first; @depth = 2; @globals = CALLS
}

impl Solution {
    pub fn total(numbers: Vec<i32>) -> i32 {
        let text = String::from("对");  // step 1: numbers = [1,2]; no text; @function = total
        let text = first(&numbers[1..], &text);
        let hashed: HashMap<char, Vec<u8>> = [('对', vec![1]), ('b', vec![])].into();  // step 1: text = 2
        let few: HashSet<i64> = [3, -1].into();  // step 1: hashed = {'b':[],'对':[1]}
        let ordered: BTreeMap<usize, bool> = (0..150).zip([true; 150]).collect();
        let marks: BTreeSet<_> = (1..14).collect();  // step 1: few = {-1,3}; ordered = {100 of 150}
        let mut queue = VecDeque::from([(1, 0.5)]);  // step 1: marks = {1,10,11,12,13,2,3,4,5,6,7,8,9}
        queue.push_front((2, 1.5));
        let heap = BinaryHeap::from([Reverse(3)]);  // step 1: queue = [[2,1.5],[1,0.5]]
        let (dot, rect, some, grid) = (Shape::Dot, Shape::Rect { w: 1, h: 2 }, Some(3), [[0u8; 2]; 1]);
        let mut sum = 0;  // step 1: heap = [{0=3}]; dot = Dot; rect = {w=1,h=2}; some = 3; grid = [[0,0]]
        let mut add = |x: i32| {
            sum += x;  // step 2: x = 2; sum = 1; @function = add
        };
        for x in numbers {  // steps: 3  // step 2: no iter
            add(x);
        }
        print!("{}", sum);
        let reused = vec![8, 9];  // step 1: @printed = 1
        unsafe { CALLS += 1 };  // step 1: no numbers; reused = [8,9]
        sum
    }
}
