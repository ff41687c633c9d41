// @ts-check
// Reads a solution's syntax tree, and the variables that each of its scopes declares.
"use strict";

/** @typedef {any} Node A node of ESTree. */

/**
 * @typedef {object} Declaration
 * @property {string} name
 * @property {number} from Where in the source it gets its first value.
 */

// Node.js carries this parser for its own use, and lends it under --expose-internals.
const PARSER = "internal/deps/acorn/acorn/dist/acorn";

/**
 * @param {string} source
 * @returns {Node}
 */
function parse(source) {
  const acorn = require(PARSER);
  const options = { ecmaVersion: "latest", locations: true, preserveParens: true, allowHashBang: true };
  try {
    return acorn.parse(source, { ...options, allowReturnOutsideFunction: true });
  } catch {
    return acorn.parse(source, { ...options, sourceType: "module" });
  }
}

/**
 * @param {Node} node
 * @returns {Node[]} In the order of the source.
 */
function children(node) {
  const parts = node.shorthand ? [node.value] : Object.values(node).flat();
  return parts.filter((part) => typeof part?.type === "string").sort((a, b) => a.start - b.start);
}

/** @param {Node} node */
function isFunction(node) {
  return /Function(?:Declaration|Expression)$/.test(node.type);
}

/**
 * Yields a node and all below it.
 * @param {Node} node
 * @param {(node: Node) => boolean} enters
 * @returns {Generator<Node>}
 */
function* descend(node, enters = () => true) {
  yield node;
  for (const child of children(node).filter(enters)) yield* descend(child, enters);
}

/**
 * @param {Node} node
 * @returns {Node}
 */
function unwrap(node) {
  return node.type === "ParenthesizedExpression" ? unwrap(node.expression) : node;
}

/**
 * @param {Node} pattern
 * @returns {string[]}
 */
function boundNames(pattern) {
  if (pattern?.type === "Identifier") return [pattern.name];
  if (pattern?.type === "AssignmentPattern") return boundNames(pattern.left);
  if (pattern?.type === "Property") return boundNames(pattern.value);
  return /Pattern$|^RestElement$/.test(pattern?.type) ? children(pattern).flatMap(boundNames) : [];
}

/**
 * @param {Node} declaration
 * @returns {Declaration[]} All but modules.
 */
function variablesOf(declaration) {
  return children(declaration)
    .filter(({ init }) => init?.callee?.name !== "require")
    .flatMap(({ id, end }) => boundNames(id).map((name) => ({ name, from: end })));
}

/**
 * @param {Node} node
 * @returns {Declaration[]} What the node declares for the code within it.
 */
function declaredBy(node) {
  const patterns = node.type === "CatchClause" ? [node.param] : isFunction(node) ? node.params : [];
  const parameters = patterns.flatMap(boundNames).map((/** @type {string} */ name) => ({ name, from: 0 }));
  const direct = node.type === "SwitchStatement" ? node.cases.flatMap(children) : children(node);
  const lexical = direct
    .map((/** @type {Node} */ child) => child.declaration ?? child)
    .filter((/** @type {Node} */ child) => child.type === "VariableDeclaration" && child.kind !== "var");
  const hoists = isFunction(node) || node.type === "Program";
  const hoisted = hoists ? [...descend(node, (child) => !isFunction(child))].filter(({ kind }) => kind === "var") : [];
  return [...parameters, ...[...lexical, ...hoisted].flatMap(variablesOf)];
}

/**
 * @param {Node} program
 * @returns {Declaration[]} The globals that are made by assigning to a name that nothing declares.
 */
function undeclared(program) {
  const nodes = [...descend(program)];
  const declared = new Set(nodes.flatMap(declaredBy).map(({ name }) => name));
  return nodes
    .filter(({ type }) => /^(?:AssignmentExpression|ForOfStatement|ForInStatement)$/.test(type))
    .flatMap(({ left }) => boundNames(left))
    .filter((name) => !declared.has(name))
    .map((name) => ({ name, from: 0 }));
}

/**
 * @param {Node} node A function.
 * @param {Node} parent
 */
function functionName(node, parent) {
  const holder = node.id ?? parent.id ?? parent.key ?? parent.left?.property ?? parent.left;
  return String(holder?.name ?? "(anonymous)");
}

module.exports = { children, declaredBy, descend, functionName, isFunction, parse, undeclared, unwrap };
