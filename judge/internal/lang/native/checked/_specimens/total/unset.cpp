struct Counter {
    int count;
    Counter() {}
};
int total(vector<int>& numbers) {
    int k = numbers[0], one = numbers.size();
    int sum, best;
    bool found;
    int counts[4];
    int* cells = new int[4];
    Counter counter;
    if (k == 1) for (int x : numbers) sum += x; // 1: any uninitialised | reads `sum`
    if (k == 1) return sum;
    if (k == 2) return max(best, k); // 2: any uninitialised | reads `best`
    if (k == 3 && found) return 0; // 3: any uninitialised | reads `found`
    if (k == 4) return k + counts[one]; // 4: any uninitialised | reads `counts[one]`
    if (k == 5) return k + cells[3]; // 5: any uninitialised | reads `cells[3]`
    if (k == 6) return k + counter.count; // 6: any uninitialised | reads `counter.count`
    if (k == 7) { int at; counts[at] = 1; } // 7: RE uninitialised | reads `at`
    char grade;
    if (k > 90) grade = 'A';
    if (k == 8) return grade == 0 ? k : 0; // 8: any uninitialised | reads `grade`
    return k;
}
