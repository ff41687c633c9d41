// @ts-check
// Describes a solution's values for a step. It runs none of the solution's code, not even a getter.
"use strict";

const { EventEmitter } = require("node:events");
const { types } = require("node:util");

/** @typedef {(object: object) => [string, unknown][]} PrivateFields Those that one class gave an object. */

const MAX_ITEMS = 100;
const MAX_TEXT = 200;
// Keeps all the steps within what an instrument may write. Each value takes a share, so there are at most 1,000.
const MAX_STEP_BYTES = 20_000;
const VALUE_BYTES = 20;
// What a name, or the key and the type of an object, take besides themselves.
const LABEL_BYTES = 25;
const OMITTED = { text: "…" };

const { getOwnPropertyDescriptor, getPrototypeOf } = Object;

/**
 * @param {object} object
 * @param {PropertyKey} key
 */
function stored(object, key) {
  return types.isProxy(object) ? undefined : getOwnPropertyDescriptor(object, key)?.value;
}

/** @param {object} object */
function typeName(object) {
  const constructor = stored(getPrototypeOf(object) ?? {}, "constructor");
  const name = typeof constructor === "function" ? stored(constructor, "name") : undefined;
  return typeof name === "string" ? name : "Object";
}

/**
 * Node's own machinery, such as a readline interface, is not shown as a variable.
 * @param {unknown} value
 */
function isData(value) {
  if (typeof value !== "object" || value === null || types.isProxy(value)) return true;
  return !(value instanceof EventEmitter) && stored(value, "globalThis") !== value;
}

/**
 * @param {object} array
 * @param {number} length
 */
function* elements(array, length) {
  for (let i = 0; i < length; i++) yield stored(array, i);
}

/** Describes the values of step after step. An object keeps its key. */
class Heap {
  /** @type {WeakMap<object, string>} */
  #keys = new WeakMap();
  #keysGiven = 0;
  /** @type {Map<string, object>} */
  #reached = new Map();
  #room = MAX_STEP_BYTES;
  #privateFields;

  /** @param {PrivateFields[]} privateFields */
  constructor(privateFields) {
    this.#privateFields = privateFields;
  }

  /** @param {[string, unknown][]} variables */
  variables(variables) {
    const shown = variables.filter(([, value]) => isData(value));
    return this.#fitting(shown, ([name, value]) => {
      this.#room -= LABEL_BYTES + Math.min(name.length, MAX_TEXT);
      return { name: name.slice(0, MAX_TEXT), value: this.value(value) };
    });
  }

  /**
   * @template T
   * @param {Iterable<T>} parts
   * @param {(part: T) => object} describe
   */
  #fitting(parts, describe) {
    const described = [];
    for (const part of parts) {
      if (described.length === MAX_ITEMS || this.#room <= 0) break;
      described.push(describe(part));
    }
    return described;
  }

  /** @param {unknown} value */
  value(value) {
    const described = this.#describe(value);
    this.#room -= Math.max(VALUE_BYTES, Buffer.byteLength(JSON.stringify(described)));
    return described;
  }

  /** @param {any} value */
  #describe(value) {
    if (value === null || value === undefined) return { text: String(value), null: true };
    if (typeof value === "function") return { text: "<function>" };
    if (typeof value === "string") {
      return value.length > MAX_TEXT ? { string: value.slice(0, MAX_TEXT), length: value.length } : { string: value };
    }
    if (typeof value !== "object") {
      const text = String(value);
      return { text: text.length > MAX_TEXT ? `${text.slice(0, MAX_TEXT - 1)}…` : text };
    }
    if (types.isProxy(value)) return { text: "<Proxy>" };
    if (types.isRegExp(value) || types.isPromise(value) || types.isDate(value)) return { text: `<${typeName(value)}>` };
    const ref = this.#keys.get(value) ?? String(++this.#keysGiven);
    if (!this.#reached.has(ref)) this.#room -= LABEL_BYTES;
    this.#keys.set(value, ref);
    this.#reached.set(ref, value);
    return { ref };
  }

  /** Ends a step with what its variables refer to, the nearest first. */
  objects() {
    /** @type {Record<string, object>} */
    const objects = {};
    for (const [key, object] of this.#reached) {
      const type = typeName(object);
      objects[key] = this.#room > 0 ? { type, ...this.#content(object) } : OMITTED;
      this.#room -= type.length;
    }
    this.#reached.clear();
    this.#room = MAX_STEP_BYTES;
    return objects;
  }

  /** @param {any} object */
  #content(object) {
    if (Array.isArray(object)) return this.#items(elements(object, object.length), object.length);
    if (types.isTypedArray(object)) {
      const length = Reflect.get(Int8Array.prototype, "length", object);
      return this.#items(elements(object, length), length);
    }
    if (types.isSet(object)) {
      const size = Reflect.get(Set.prototype, "size", object);
      return { ...this.#items(Set.prototype.values.call(object), size), unordered: true };
    }
    if (types.isMap(object)) {
      return this.#entries(Map.prototype.entries.call(object), Reflect.get(Map.prototype, "size", object));
    }
    const keys = Object.keys(object);
    /** @type {[string, unknown][]} */
    const pairs = keys
      .slice(0, MAX_ITEMS)
      .filter((key) => "value" in (getOwnPropertyDescriptor(object, key) ?? {}))
      .map((key) => [key, stored(object, key)]);
    // A plain object is mostly used as a map, unless it is a node.
    const isMap = typeName(object) === "Object" && !keys.includes("val");
    if (isMap) return this.#entries(pairs, keys.length > MAX_ITEMS ? keys.length : pairs.length);
    pairs.push(...this.#privateFields.flatMap((fields) => fields(object)));
    return { fields: this.variables(pairs.filter(([, value]) => typeof value !== "function")) };
  }

  /**
   * @param {Iterable<unknown>} all
   * @param {number} length
   */
  #items(all, length) {
    const items = this.#fitting(all, (item) => this.value(item));
    return { items, ...whole(items, length) };
  }

  /**
   * @param {Iterable<[unknown, unknown]>} pairs
   * @param {number} length
   */
  #entries(pairs, length) {
    const entries = this.#fitting(pairs, ([key, value]) => [this.value(key), this.value(value)]);
    return { entries, ...whole(entries, length) };
  }
}

/**
 * @param {unknown[]} parts
 * @param {number} length
 */
function whole(parts, length) {
  return length > parts.length ? { length } : {};
}

module.exports = { Heap };
