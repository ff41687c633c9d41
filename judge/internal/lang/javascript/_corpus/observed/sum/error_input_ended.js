readline();
const more = readline().split(" "); // finding: format | after the input has ended | 读完
