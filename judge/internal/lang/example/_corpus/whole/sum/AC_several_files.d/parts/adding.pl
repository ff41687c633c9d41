sub total { my $sum = 0; $sum += $_ for split " ", shift; $sum }
1;
