// @ts-check
// These functions are compiled from their text in each context, so that what they make
// belongs to it. They can therefore use nothing else of this file.
"use strict";

/**
 * @typedef {object} Host
 * @property {string[]} consoleMethods
 * @property {string[]} lazyNames Globals that are loaded at their first use.
 * @property {(method: string, args: unknown[]) => void} print
 * @property {(name: string) => unknown} load
 * @property {(name: string) => unknown} require
 */

/**
 * Defines the implied globals.
 * @param {Host} host
 * @returns {{exports: any}} The solution's module.
 */
function furnish(host) {
  /** @type {any} */
  const global = globalThis;
  const { defineProperty } = Object;

  /** @this {{val: unknown, next: unknown}} */
  global.ListNode = function ListNode(val = 0, next = null) {
    this.val = val;
    this.next = next;
  };
  /** @this {{val: unknown, left: unknown, right: unknown}} */
  global.TreeNode = function TreeNode(val = 0, left = null, right = null) {
    this.val = val;
    this.left = left;
    this.right = right;
  };

  const module = { exports: {} };
  Object.assign(global, { global, module, exports: module.exports, require: (/** @type {unknown} */ name) => host.require(`${name}`) });
  for (const method of host.consoleMethods) {
    global.console[method] = (/** @type {unknown[]} */ ...args) => host.print(method, args);
  }
  for (const name of host.lazyNames) {
    if (name in global) continue;
    /** @type {(value: unknown) => unknown} */
    const set = (value) => {
      defineProperty(global, name, { value, writable: true, configurable: true });
      return value;
    };
    const get = () => {
      set(undefined); // lodash reads its own name as it loads.
      return set(host.load(name));
    };
    defineProperty(global, name, { get, set, configurable: true });
  }
  return module;
}

/**
 * Decodes arguments. It runs after the solution, so it calls no method that the solution could have replaced.
 * @param {Buffer} input
 * @param {import("./realm.js").Declared} declared
 * @param {(type: string) => string} elementOf
 */
function makeReader(input, { ListNode, TreeNode }, elementOf) {
  let at = 0;

  /** @param {number} size */
  const skip = (size) => (at += size) - size;
  /** @param {number} from */
  const intAt = (from) => input[from] | (input[from + 1] << 8) | (input[from + 2] << 16) | (input[from + 3] << 24);
  const int = () => intAt(skip(4));

  function ints() {
    const count = int();
    const from = skip(4 * count);
    const values = new Array(count);
    for (let i = 0; i < count; i++) values[i] = intAt(from + 4 * i);
    return values;
  }

  /**
   * @param {string} element
   * @param {boolean} bigLongs
   */
  function array(element, bigLongs) {
    const count = int();
    const values = new Array(count);
    for (let i = 0; i < count; i++) values[i] = read(element, bigLongs);
    return values;
  }

  function list() {
    const values = ints();
    let head = null;
    for (let i = values.length - 1; i >= 0; i--) {
      const node = new ListNode(values[i]);
      node.next = head;
      head = node;
    }
    return head;
  }

  function tree() {
    const count = int();
    const present = [];
    for (let slot = 0; slot < count; slot++) {
      if (input[at++] === 0) continue;
      const node = new TreeNode(int());
      node.left = node.right = null;
      present[present.length] = node;
      if (slot > 0) present[(slot - 1) >> 1][slot % 2 === 1 ? "left" : "right"] = node;
    }
    return count === 0 ? null : present[0];
  }

  /**
   * @param {string} type
   * @param {boolean} bigLongs
   * @returns {unknown}
   */
  function read(type, bigLongs) {
    switch (type) {
      case "int":
        return int();
      case "int[]":
        return ints();
      case "long":
        return bigLongs ? input.readBigInt64LE(skip(8)) : (int() >>> 0) + int() * 2 ** 32;
      case "double":
        return input.readDoubleLE(skip(8));
      case "bool":
        return input[at++] !== 0;
      case "char":
        return input.toString("latin1", at, ++at);
      case "string":
        return input.toString("utf8", skip(int()), at);
      case "ListNode":
        return list();
      case "TreeNode":
        return tree();
      default:
        return array(elementOf(type), bigLongs);
    }
  }

  return { int, read };
}

module.exports = { furnish, makeReader };
