class Tally {
    private int sum;
    public Tally(int start) { sum = start; } // WA: = start => = 0
    public void add(int amount) { sum += amount; } // WA: += => = // CE: += amount => += start
    public int currentSum() { return sum; } // AC: return sum => return sum * 1
}
