// @ts-check
// Also shows the collector the reads by index and the arithmetic of a solution, which go wrong without an exception.
"use strict";

const { COLLECTOR, FRAME, Rewriter } = require("./rewrite.js");
const { children, descend, isFunction, unwrap } = require("./syntax.js");

/** @typedef {import("./syntax.js").Node} Node */

/**
 * An expression that is watched.
 * @typedef {object} Site
 * @property {number} line
 * @property {string} text The expression, or for a read by index what is indexed.
 * @property {string} use For a read, what becomes of it: "member", "result" or "other".
 * For arithmetic "remainder", "sum" or "other".
 */

const ARITHMETIC = /^(?:[-+*/%]|\*\*)=?$|^(?:\+\+|--)$/;
const CONVERTS = /^(?:Math\.\w+|Number|parseInt|parseFloat)$/;

class WatchingRewriter extends Rewriter {
  /** @type {Site[]} */
  sites = [];

  /**
   * @param {Node} node
   * @param {string} text
   * @param {Node[]} ancestors
   */
  expression(node, text, ancestors) {
    const [parent] = ancestors;
    if (calleeName(node) === "sort" && node.arguments.length === 0 && !text.includes("?.")) {
      text = ` ${COLLECTOR}.sorted(${this.#site(node, node, "other")},${text})`;
    }
    const isComputed = this.#isArithmetic(node) && !hasFallback(node, ancestors);
    const watched = isComputed ? this.#arithmetic(node, text, ancestors) : text;
    if (!isIndexed(parent, ancestors.slice(1))) return watched;
    if (parent.object === node) return ` ${COLLECTOR}.indexes(${watched})`;
    return `${COLLECTOR}.index(${this.#site(parent, parent.object, useOf(parent, ancestors.slice(1)))},(${watched}))`;
  }

  /** @param {Node} node */
  #isArithmetic(node) {
    if (node.type === "CallExpression") return CONVERTS.test(this.source.slice(node.callee.start, node.callee.end));
    return /^(?:Binary|Assignment|Update)Expression$/.test(node.type) && ARITHMETIC.test(node.operator);
  }

  /**
   * @param {Node} node
   * @param {string} text
   * @param {Node[]} ancestors
   */
  #arithmetic(node, text, ancestors) {
    const user = userOf(ancestors);
    const isSum = /^\+=?$/.test(node.operator) && !/["'`]/.test(this.source.slice(node.start, node.end));
    const use = user.operator === "%" && unwrap(user.left) === node ? "remainder" : isSum ? "sum" : "other";
    return ` ${COLLECTOR}.computed(${FRAME},${this.#site(node, node, use)},${text})`;
  }

  /**
   * @param {Node} node
   * @param {Node} quoted
   * @param {string} use
   */
  #site(node, quoted, use) {
    return this.sites.push({ line: node.loc.start.line, text: this.source.slice(quoted.start, quoted.end), use }) - 1;
  }
}

/** @param {Node[]} ancestors */
function userOf(ancestors) {
  return ancestors.find(({ type }) => type !== "ParenthesizedExpression");
}

/** @param {Node} node */
function calleeName({ callee }) {
  return callee?.name ?? callee?.property?.name ?? "";
}

/**
 * Some programs count on NaN, as in count[x] + 1 || 1 and isNaN(Number(word)).
 * @param {Node} node
 * @param {Node[]} ancestors
 */
function hasFallback(node, ancestors) {
  const user = userOf(ancestors);
  if (user.operator === "||") return unwrap(user.left) === node;
  return user.operator === "~" || /^is[A-Z]/.test(calleeName(user));
}

/**
 * A read that is only tested may well be meant to find nothing.
 * @param {Node} node
 * @param {Node} user
 */
function isTested(node, user) {
  if (user.type === "LogicalExpression") return unwrap(user.left) === node;
  return /^(?:[=!]==?|!|typeof|delete|\|\|=|\?\?=)$/.test(user.operator) || (user.test && unwrap(user.test) === node);
}

/**
 * Whether a node is a read by index whose parts can be wrapped without changing what it means.
 * @param {Node} node
 * @param {Node[]} ancestors
 */
function isIndexed(node, ancestors) {
  if (node.type !== "MemberExpression" || !node.computed || node.object.type === "Super") return false;
  const [parent] = ancestors;
  const isWritten = (parent.operator === "=" && parent.left === node) || /Pattern$/.test(parent.type);
  const isConstructed = ancestors.some(({ type, callee }) => type === "NewExpression" && callee.start === node.start);
  if (isWritten || isConstructed || isTested(node, userOf(ancestors))) return false;
  const parts = children(node).flatMap((child) => [...descend(child, (part) => !isFunction(part))]);
  return ![node, ...parts].some(({ optional, type }) => optional || /^(?:Yield|Await)Expression$/.test(type));
}

/**
 * @param {Node} node
 * @param {Node[]} ancestors
 */
function useOf(node, ancestors) {
  const user = userOf(ancestors);
  if (user.type === "MemberExpression" && unwrap(user.object) === node && !user.optional) return "member";
  const isPassed = /^(?:log|print|write|push)$/.test(calleeName(user));
  return isPassed || user.type === "ReturnStatement" || user.type === "TemplateLiteral" ? "result" : "other";
}

module.exports = { WatchingRewriter };
