class Tally {
    int sum;
public:
    Tally(int start) : sum{0} { sum = start; } // WA: = start => = 0
    void add(int amount) { sum += amount; } // WA: += => = // CE: += amount => += start
    int currentSum() const { return sum; } // AC: return sum => return sum * 1
};
