export default class Tally {
    #sum;
    constructor(start) { this.#sum = start; }
    add(amount) { this.#sum += amount; }
    currentSum() { return BigInt(this.#sum); }
}
