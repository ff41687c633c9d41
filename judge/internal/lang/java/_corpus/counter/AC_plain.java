class Tally {
    private int sum;
    public Tally(int start) { sum = start; }
    public void add(int amount) { sum += amount; }
    public int currentSum() { return sum; }
}
