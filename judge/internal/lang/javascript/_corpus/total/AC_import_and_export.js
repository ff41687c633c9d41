import lodash, {
    sum as add,
} from "lodash";
import * as assert from "node:assert";

export const total = (numbers) => {
    assert.ok(lodash.isArray(numbers));
    return add(numbers);
};
export { add };
export default total;
