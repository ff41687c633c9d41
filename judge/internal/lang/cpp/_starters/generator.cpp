// Prints one input. The arguments are SEED and SIZE, and the same two must give the same input.
// Here: one line of SIZE integers.
#include <bits/stdc++.h>
using namespace std;

int main(int argc, char** argv) {
    mt19937_64 random(stoull(argv[1]));
    int size = stoi(argv[2]);
    uniform_int_distribution<int> number(-1'000'000'000, 1'000'000'000);
    for (int i = 0; i < size; i++) cout << (i ? " " : "") << number(random);
    cout << '\n';
}
