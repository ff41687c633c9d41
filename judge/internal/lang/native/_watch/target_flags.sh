# Usage: target_flags.sh GCC FILE
# Writes the flags of the processor that -O2 implies. GCC refuses a precompiled header that was made with others.
set -e
"$1" -O0 -Q --help=target > /tmp/target0
"$1" -O2 -Q --help=target | grep -vxFf /tmp/target0 | sed -En '
  s/^ *(-m[a-z0-9-]+)[[:space:]]+\[enabled\]$/\1/p
  s/^ *-m([a-z0-9-]+)[[:space:]]+\[disabled\]$/-mno-\1/p
  s/^ *(-m[a-z0-9-]+=)[[:space:]]+([a-z0-9]+)$/\1\2/p
' > "$2"
