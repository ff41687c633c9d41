my $sum = 0;
my $broken = (1 + ;  # expect: solution.pl line 2
