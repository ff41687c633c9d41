# Reads a solution's output on standard input. The arguments are the input file, the answer file and a
# folder for feedback. Exits with 42 to accept, or 43 to reject. Here: the output must be the answer's one word.
import sys
from pathlib import Path

input_file, answer_file, feedback = map(Path, sys.argv[1:4])


def reject(reason: str) -> None:
    (feedback / "teammessage.txt").write_text(reason)
    sys.exit(43)


answer = answer_file.read_text().split()
output = sys.stdin.read().split()
if len(output) != 1:
    reject("expected exactly one number")
if output != answer:
    reject("the sum is wrong")
sys.exit(42)
