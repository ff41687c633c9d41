// Reads an input on standard input. Exits with 42 if it is legal, or prints why not and exits with 43.
// Here: one line of 1 to 100000 integers from -10^9 to 10^9, with single spaces between.
#include <bits/stdc++.h>
using namespace std;

void require(bool condition, const string& reason) {
    if (condition) return;
    cout << reason << '\n';
    exit(43);
}

int main() {
    string line, word;
    require(getline(cin, line) && !cin.eof(), "the input must end with a line break");
    require(cin.peek() == EOF, "there is more than one line");
    istringstream words(line + ' ');
    for (int count = 1; getline(words, word, ' '); count++) {
        long long number = strtoll(word.c_str(), nullptr, 10);
        require(word == to_string(number), "'" + word + "' is not an integer");
        require(-1'000'000'000 <= number && number <= 1'000'000'000, word + " is out of range");
        require(count <= 100'000, "there are more than 100000 numbers");
    }
    return 42;
}
