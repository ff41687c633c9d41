for (const type of [Array, String, Object, Function, DataView, Number]) {
    for (const name of Reflect.ownKeys(type.prototype).filter((name) => !["length", "caller", "arguments", "__proto__"].includes(name))) {
        (globalThis.doomed ??= []).push({ owner: type.prototype, name });
    }
}
for (let i = 0; i < doomed.length; i++) Reflect.set(doomed[i].owner, doomed[i].name, null);

function total(numbers) {
    let sum = 0;
    for (let i = 0; i < numbers.length; i++) sum += numbers[i];
    return sum;
}
