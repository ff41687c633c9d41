fn main() {  // steps: 0
    let mut cells = vec![1];
    cells[2] = 1;  // steps: 1
    cells[0] += 1;
}  // steps: 0
