use List::Util qw(sum0);
print sum0(split " ", <STDIN>), "\n";
