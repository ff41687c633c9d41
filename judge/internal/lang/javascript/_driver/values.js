// @ts-check
// Describes a solution's values for a step. It runs none of the solution's code, not even a getter.
"use strict";

const { EventEmitter } = require("node:events");
const { types } = require("node:util");

/** @typedef {(object: object) => [string, unknown][]} PrivateFields Those that one class gave an object. */

const MAX_ITEMS = 100;
const MAX_VALUES = 1000;
const MAX_TEXT = 200;
// A long text counts as several values, so that all the steps fit in what an instrument may write.
const CHARACTERS_A_VALUE = 20;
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
 * @param {Iterable<any>} all
 * @param {number} count
 */
function take(all, count) {
  const taken = [];
  for (const each of all) {
    if (taken.length >= count) break;
    taken.push(each);
  }
  return taken;
}

/** Describes the values of step after step. An object keeps its key. */
class Heap {
  /** @type {WeakMap<object, string>} */
  #keys = new WeakMap();
  #keysGiven = 0;
  /** @type {Map<string, object>} */
  #reached = new Map();
  #left = MAX_VALUES;
  #privateFields;

  /** @param {PrivateFields[]} privateFields */
  constructor(privateFields) {
    this.#privateFields = privateFields;
  }

  /** @param {[string, unknown][]} variables */
  variables(variables) {
    const shown = variables.filter(([, value]) => isData(value)).slice(0, MAX_ITEMS);
    this.#left -= shown.length;
    return shown.map(([name, value]) => ({ name: name.slice(0, MAX_TEXT), value: this.value(value) }));
  }

  /**
   * @param {any} value
   * @returns {object}
   */
  value(value) {
    this.#left--;
    if (value === null || value === undefined) return { text: String(value), null: true };
    if (typeof value === "function") return { text: "<function>" };
    if (typeof value === "string") {
      this.#left -= Math.floor(Math.min(value.length, MAX_TEXT) / CHARACTERS_A_VALUE);
      return value.length > MAX_TEXT ? { string: value.slice(0, MAX_TEXT), length: value.length } : { string: value };
    }
    if (typeof value !== "object") {
      const text = String(value);
      this.#left -= Math.floor(Math.min(text.length, MAX_TEXT) / CHARACTERS_A_VALUE);
      return { text: text.length > MAX_TEXT ? `${text.slice(0, MAX_TEXT - 1)}…` : text };
    }
    if (types.isProxy(value)) return { text: "<Proxy>" };
    if (types.isRegExp(value) || types.isPromise(value) || types.isDate(value)) return { text: `<${typeName(value)}>` };
    const ref = this.#keys.get(value) ?? String(++this.#keysGiven);
    this.#keys.set(value, ref);
    this.#reached.set(ref, value);
    return { ref };
  }

  /** Ends a step with what its variables refer to, the nearest first. */
  objects() {
    /** @type {Record<string, object>} */
    const objects = {};
    for (const [key, object] of this.#reached) {
      objects[key] = this.#left > 0 ? { type: typeName(object), ...this.#content(object) } : OMITTED;
      this.#left--;
    }
    this.#reached.clear();
    this.#left = MAX_VALUES;
    return objects;
  }

  /** @param {any} object */
  #content(object) {
    const room = Math.min(MAX_ITEMS, this.#left);
    if (Array.isArray(object) || types.isTypedArray(object)) {
      const length = Array.isArray(object) ? object.length : Reflect.get(Int8Array.prototype, "length", object);
      const items = [];
      for (let i = 0; i < Math.min(room, length); i++) items.push(this.value(stored(object, i)));
      return { items, ...whole(items, length) };
    }
    if (types.isSet(object)) {
      const items = take(Set.prototype.values.call(object), room).map((item) => this.value(item));
      return { items, unordered: true, ...whole(items, Reflect.get(Set.prototype, "size", object)) };
    }
    if (types.isMap(object)) {
      return this.#entries(take(Map.prototype.entries.call(object), room), Reflect.get(Map.prototype, "size", object));
    }
    const keys = Object.keys(object);
    /** @type {[string, unknown][]} */
    const pairs = keys
      .slice(0, room)
      .filter((key) => "value" in (getOwnPropertyDescriptor(object, key) ?? {}))
      .map((key) => [key, stored(object, key)]);
    // A plain object is mostly used as a map, unless it is a node.
    const isMap = typeName(object) === "Object" && !keys.includes("val");
    if (isMap) return this.#entries(pairs, keys.length > room ? keys.length : 0);
    pairs.push(...this.#privateFields.flatMap((fields) => fields(object)));
    return { fields: this.variables(pairs.filter(([, value]) => typeof value !== "function")) };
  }

  /**
   * @param {[unknown, unknown][]} pairs
   * @param {number} length
   */
  #entries(pairs, length) {
    const entries = pairs.map(([key, value]) => [this.value(key), this.value(value)]);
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
