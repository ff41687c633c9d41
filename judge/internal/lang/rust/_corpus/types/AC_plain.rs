type List = Option<Box<ListNode>>;
type Tree = Option<Rc<RefCell<TreeNode>>>;

struct Echo;

impl Echo {
    fn new() -> Self { Echo }
    fn echo_int(&self, value: i32) -> i32 { value }
    fn echo_long(&self, value: i64) -> i64 { value }
    fn echo_double(&self, value: f64) -> f64 { value }
    fn echo_bool(&self, value: bool) -> bool { value }
    fn echo_char(&self, value: char) -> char { value }
    fn echo_string(&self, value: String) -> String { value }
    fn echo_ints(&self, value: Vec<i32>) -> Vec<i32> { value }
    fn echo_longs(&self, value: Vec<i64>) -> Vec<i64> { value }
    fn echo_doubles(&self, value: Vec<f64>) -> Vec<f64> { value }
    fn echo_bools(&self, value: Vec<bool>) -> Vec<bool> { value }
    fn echo_chars(&self, value: Vec<char>) -> Vec<char> { value }
    fn echo_strings(&self, value: Vec<String>) -> Vec<String> { value }
    fn echo_grid(&self, value: Vec<Vec<i32>>) -> Vec<Vec<i32>> { value }
    fn echo_board(&self, value: Vec<Vec<char>>) -> Vec<Vec<char>> { value }
    fn echo_cube(&self, value: Vec<Vec<Vec<i32>>>) -> Vec<Vec<Vec<i32>>> { value }
    fn echo_int_list(&self, value: Vec<i32>) -> Vec<i32> { value }
    fn echo_table(&self, value: Vec<Vec<String>>) -> Vec<Vec<String>> { value }
    fn echo_list(&self, value: List) -> List { value }
    fn echo_tree(&self, value: Tree) -> Tree { value }
    fn echo_lists(&self, value: Vec<List>) -> Vec<List> { value }
    fn subtract(&self, a: i64, b: i32) -> i64 { a - b as i64 }
    fn code_points(&self, text: String) -> Vec<i32> { text.chars().map(|c| c as i32).collect() }

    fn preorder(&self, root: Tree) -> Vec<i32> {
        let Some(node) = root else { return vec![] };
        let node = node.borrow();
        [vec![node.val], self.preorder(node.left.clone()), self.preorder(node.right.clone())].concat()
    }
}
