// expect: expected a method named add in class Tally
function Tally() {}
Tally.add = Tally.currentSum = () => 0;
