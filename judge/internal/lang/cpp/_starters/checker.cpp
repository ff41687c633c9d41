// Reads a solution's output on standard input. The arguments are the input file, the answer file and a
// folder for feedback. Exits with 42 to accept, or 43 to reject. Here: the output must be the answer's one word.
#include <bits/stdc++.h>
using namespace std;

string feedback;

[[noreturn]] void reject(const string& reason) {
    ofstream(feedback + "/teammessage.txt") << reason;
    exit(43);
}

int main(int argc, char** argv) {
    ifstream input(argv[1]), answer(argv[2]);
    feedback = argv[3];

    string expected, given, extra;
    answer >> expected;
    if (!(cin >> given) || cin >> extra) reject("expected exactly one number");
    if (given != expected) reject("the sum is wrong");
    return 42;
}
