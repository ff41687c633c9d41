class Tally {
    private int sum = 1; // step 1: this.sum = 0; @function = Tally
    public Tally(int start) {
        sum = start; // covered
    }
    public void add(int amount) {
        sum += amount; // step 2: this = {sum=7}; amount = -9
    }
    public int currentSum() { return sum; } // steps: 2 // returns: 7; -1
}
