// @ts-check
import lodash from "lodash";

export default () => lodash;
