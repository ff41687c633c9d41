// expect: expected a constructor Tally(int) in class Tally
class Tally {
    public void add(int amount) {}
    public int currentSum() { return 0; }
}
