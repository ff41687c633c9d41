# Talks with a solution on standard input and output. The arguments are the input file, the answer file
# and a folder for feedback. Exits with 42 to accept, or 43 to reject.
# Here: the input file holds a secret from 1 to 100, to be found in 7 guesses.
import sys
from pathlib import Path

input_file, answer_file, feedback = map(Path, sys.argv[1:4])


def reject(reason: str) -> None:
    (feedback / "teammessage.txt").write_text(reason)
    sys.exit(43)


secret = int(input_file.read_text())
for _ in range(7):
    try:
        guess = int(input())
    except (ValueError, EOFError):
        reject("expected a guess")
    # Flush each reply, or both sides will wait.
    print("higher" if secret > guess else "lower" if secret < guess else "correct", flush=True)
    if guess == secret:
        sys.exit(42)
reject("too many guesses")
