# Writes a macro for each word in the standard headers, by which a driver tells
# whether a name that the solution defines is taken. The argument is the compiler.
set -e
"$1" -E -P -dN standard.h >/tmp/standard.i
tr -cs 'A-Za-z0-9_' '\n' </tmp/standard.i | sort -u | sed -n 's/^[A-Za-z]/#define duipai_taken_&/p' >/tmp/taken.h
