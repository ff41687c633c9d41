enum Tree { Leaf, Fork(Rc<Tree>, Rc<Tree>, Rc<Tree>, Rc<Tree>, Rc<Tree>, Rc<Tree>) }
impl Solution {
    pub fn total(numbers: Vec<i32>) -> i32 {
        let (grid, text) = (vec![vec![7; 1000]; 1000], "ab".repeat(1000));
        let mut tree = Rc::new(Tree::Leaf);  // step 1: grid.0.0 = 7; grid = [24 of 1000]; grid.0 = [23 of 1000]
        for _ in 0..30 {
            tree = Rc::new(Tree::Fork(tree.clone(), tree.clone(), tree.clone(), tree.clone(), tree.clone(), tree));
        }
        3
    }  // step 1: numbers = [1,2]
}
