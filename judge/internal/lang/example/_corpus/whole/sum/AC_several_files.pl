require "parts/adding.pl";
print total(scalar <STDIN>), "\n";
