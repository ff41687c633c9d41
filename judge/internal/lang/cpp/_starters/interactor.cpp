// Talks with a solution on standard input and output. The arguments are the input file, the answer file
// and a folder for feedback. Exits with 42 to accept, or 43 to reject.
// Here: the input file holds a secret from 1 to 100, to be found in 7 guesses.
#include <bits/stdc++.h>
using namespace std;

string feedback;

[[noreturn]] void reject(const string& reason) {
    ofstream(feedback + "/teammessage.txt") << reason;
    exit(43);
}

int main(int argc, char** argv) {
    ifstream input(argv[1]);
    feedback = argv[3];

    int secret, guess;
    input >> secret;
    for (int turn = 0; turn < 7; turn++) {
        if (!(cin >> guess)) reject("expected a guess");
        // endl flushes the reply. Without that, both sides would wait.
        cout << (secret > guess ? "higher" : secret < guess ? "lower" : "correct") << endl;
        if (guess == secret) return 42;
    }
    reject("too many guesses");
}
