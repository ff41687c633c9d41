struct Named { string name = "t"; };
class Tally : Named {
    vector<int> amounts;
public:
    Tally(int start) : amounts(1, start) {}
    void add(int amount) {
        auto spare = make_unique<int>(amount);
        amounts.push_back(*spare);  // step 2: this = {name="t",amounts=[5,2]}; spare = -9; @function = add
    }  // steps: 3  // step 1: this.amounts = [5,2]; spare = 2
    int currentSum() { return accumulate(amounts.begin(), amounts.end(), 0); }  // steps: 2
};
