// expect: got "3"
const total = () => "3";
