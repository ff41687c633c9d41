class Tally {
    int sum;
public:
    Tally(int start) : sum(start) {}
    void add(int amount) { sum += amount; }
    int currentSum() { return sum; }
};
