$| = 1;
my ($low, $high) = (1, 100);
while (1) {
    my $guess = int(($low + $high) / 2);
    print "$guess\n";
    chomp(my $reply = <STDIN>);
    last if $reply eq "correct";
    if ($reply eq "higher") { $low = $guess + 1 } else { $high = $guess - 1 }
}
