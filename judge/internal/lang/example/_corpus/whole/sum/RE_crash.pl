my $none = 0;
print 1 / $none;  # expect: solution.pl line 2
