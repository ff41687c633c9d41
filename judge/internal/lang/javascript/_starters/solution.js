// readline() returns the next line of the input, or null at its end.
const readNumbers = () => readline().trim().split(/\s+/).map(Number);

function main() {

}

main();
