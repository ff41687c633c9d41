my @numbers = split " ", <STDIN>;
sub total { my $i = shift; $i > $#numbers ? 0 : $numbers[$i] + total($i + 1) }
print total(0), "\n";
