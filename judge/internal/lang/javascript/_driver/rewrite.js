// @ts-check
// Adds calls of a collector to a solution. It only inserts text, and no line break, so every line keeps its number.
"use strict";

const { children, declaredBy, descend, functionName, isFunction, undeclared } = require("./syntax.js");

/** @typedef {import("./syntax.js").Node} Node */
/** @typedef {import("./syntax.js").Declaration} Declaration */

/**
 * A place where the collector is called.
 * @typedef {object} Probe
 * @property {number} line
 * @property {number[]} lines All that its statement takes, without those of the statements within it.
 * @property {string[]} names The variables in scope. The call passes a function that gives one by its index.
 * @property {string[]} unset Those of them that are declared further down.
 * @property {boolean} [inline] It is of a function that is a single expression.
 */

/**
 * What surrounds a node.
 * @typedef {object} Context
 * @property {Node[]} ancestors The nearest first.
 * @property {Declaration[]} variables All but the globals.
 * @property {Probe} [probe] That of its statement.
 */

const COLLECTOR = "$duipai";
const FRAME = "$duipaiFrame";
const LOOP = /^(?:For|ForIn|ForOf|While|DoWhile)Statement$/;
const OVER_ITEMS = /^For(?:In|Of)Statement$/;
const RUNS = /Statement$|^VariableDeclaration$|^ExportNamedDeclaration$/;
const NO_STEP = /^(?:Block|Empty|Try|DoWhile|While)Statement$/;

class Rewriter {
  /** @type {Probe[]} */
  probes = [];
  /** @type {string[]} */
  globals = [];

  /**
   * @param {string} source
   * @param {boolean} readsVariables
   */
  constructor(source, readsVariables) {
    this.source = source;
    this.readsVariables = readsVariables;
  }

  /** @param {Node} program */
  rewrite(program) {
    this.globals = namesOf([...declaredBy(program), ...undeclared(program)]);
    const read = this.readsVariables ? reader(this.globals) : "";
    const start = `;const ${COLLECTOR}=__duipai(${read}),${FRAME}=${COLLECTOR}.enter("(top level)");`;
    const text = this.#splice(program, { ancestors: [], variables: [] }, start);
    return `${text}\n;${COLLECTOR}.loaded(${FRAME});`;
  }

  /**
   * An instrument may wrap expressions too.
   * @param {Node} _node
   * @param {string} text
   * @param {Node[]} _ancestors
   */
  expression(_node, text, _ancestors) {
    return text;
  }

  /**
   * The text of a node with its children rewritten.
   * @param {Node} node
   * @param {Context} outer
   * @param {string} start Goes before the first child that is no directive, or else after the last.
   */
  #splice(node, outer, start = "") {
    const context = { ...outer, ancestors: [node, ...outer.ancestors] };
    if (node.type !== "Program") context.variables = [...outer.variables, ...declaredBy(node)];
    let at = node.type === "Program" ? 0 : node.start;
    let text = "";
    for (const child of children(node)) {
      if (child.start < at) continue;
      text += this.source.slice(at, child.start);
      if (!child.directive) [text, start] = [text + start, ""];
      text += this.#emit(child, context);
      at = child.end;
    }
    return `${text}${start && "\n"}${start}${this.source.slice(at, node.end)}`;
  }

  /**
   * @param {Node} node
   * @param {Context} context
   * @returns {string}
   */
  #emit(node, context) {
    const [parent] = context.ancestors;
    if (isFunction(parent) && parent.body === node) return this.#functionBody(node, context);
    if (RUNS.test(node.type) && !isHeader(node, parent)) return this.#statement(node, context);
    if (node.type === "ClassBody" && this.readsVariables) {
      return `${this.#splice(node, context).slice(0, -1)}${privateFields(node)}}`;
    }
    if (isRepeated(node, parent)) {
      const probe = this.#probe(node, context);
      return `(${this.#call(probe)},${this.#operand(node, { ...context, probe })})`;
    }
    const text = this.#operand(node, context);
    if (parent.type === "ReturnStatement") return ` ${COLLECTOR}.returns(${FRAME},(${text}))`;
    const suspends = parent.type === "YieldExpression" || parent.type === "AwaitExpression";
    return suspends ? ` ${COLLECTOR}.leave(${FRAME},${text})` : text;
  }

  /**
   * Any node that is no statement.
   * @param {Node} node
   * @param {Context} context
   */
  #operand(node, context) {
    const { line } = node.loc.start;
    if (context.probe && !context.probe.lines.includes(line)) context.probe.lines.push(line);
    const text = this.#splice(node, isFunction(node) ? withThis(node, context) : context);
    return this.expression(node, text, context.ancestors);
  }

  /**
   * @param {Node} node
   * @param {Context} context
   */
  #functionBody(node, context) {
    const name = JSON.stringify(functionName(context.ancestors[0], context.ancestors[1]));
    const start = `;const ${FRAME}=${COLLECTOR}.enter(${name});try{`;
    const caught = `catch($e){throw ${COLLECTOR}.throws(${FRAME},$e)}`;
    const end = `}${this.readsVariables ? caught : ""}finally{${COLLECTOR}.leave(${FRAME})}}`;
    if (node.type !== "BlockStatement") {
      const probe = Object.assign(this.#probe(node, context), { inline: true });
      return `{${start}${this.#call(probe)};return ${this.#operand(node, { ...context, probe })}${end}`;
    }
    if (node.body.every((/** @type {Node} */ child) => child.directive)) return this.source.slice(node.start, node.end);
    return this.#splice(node, { ...context, probe: undefined }, start).slice(0, -1) + end;
  }

  /**
   * @param {Node} node
   * @param {Context} context
   */
  #statement(node, context) {
    const [parent] = context.ancestors;
    if (node.directive || parent.type === "ExportNamedDeclaration") return this.#splice(node, context);
    // Nothing may come between a label and its loop.
    if (parent.type === "LabeledStatement") return this.#splice(node, context);
    const probe = hasStep(node) ? this.#probe(node, context) : undefined;
    let before = probe ? `${this.#call(probe)};` : "";
    if (node.type === "ContinueStatement") before += this.#nextPass(continued(node, context.ancestors), context);
    const after = parent.body === node && LOOP.test(parent.type) ? this.#nextPass(parent, context) : "";
    const text = before + this.#splice(node, { ...context, probe });
    const isListed = /^(?:Program|BlockStatement|StaticBlock|SwitchCase)$/.test(parent.type);
    return isListed || !(before || after) ? text : `{${text};${after}}`;
  }

  /**
   * The step on the header of a loop that has no expression there to hold it.
   * @param {Node} loop
   * @param {Context} context
   */
  #nextPass(loop, context) {
    if (!OVER_ITEMS.test(loop.type) && (loop.test || loop.update)) return "";
    return `${this.#call(this.#probe(loop, context))};`;
  }

  /**
   * @param {Node} node
   * @param {Context} context
   * @returns {Probe}
   */
  #probe(node, { variables }) {
    const { line } = node.loc.start;
    const names = this.readsVariables ? namesOf(variables) : [];
    const unset = names.filter((name) => !variables.some((each) => each.name === name && each.from <= node.start));
    const probe = { line, lines: [line], names, unset };
    this.probes.push(probe);
    return probe;
  }

  /** @param {Probe} probe */
  #call(probe) {
    const read = this.readsVariables ? `,${reader(probe.names)}` : "";
    return `${COLLECTOR}.at(${FRAME},${this.probes.lastIndexOf(probe)},${probe.line}${read})`;
  }
}

/** @param {Declaration[]} variables */
function namesOf(variables) {
  return [...new Set([...variables].sort((a, b) => a.from - b.from).map(({ name }) => name))];
}

/**
 * Variables are read one at a time, as reading one before its declaration throws.
 * @param {string[]} names
 */
function reader(names) {
  return `$n=>{switch($n){${names.map((name, index) => `case ${index}:return ${name};`).join("")}}}`;
}

/**
 * Only code within a class can read these.
 * @param {Node} body
 */
function privateFields(body) {
  const names = children(body)
    .filter((member) => member.type === "PropertyDefinition" && !member.static)
    .filter(({ key }) => key.type === "PrivateIdentifier")
    .map(({ key }) => `#${key.name}`);
  const fields = names.map((name) => `...(${name} in $o?[["${name}",$o.${name}]]:[])`);
  return names.length > 0 ? `;static{${COLLECTOR}.hasPrivate($o=>[${fields}])}` : "";
}

/**
 * @param {Node} node A function.
 * @param {Context} context
 * @returns {Context}
 */
function withThis(node, context) {
  if (node.type === "ArrowFunctionExpression") return context;
  const variables = context.variables.filter(({ name }) => name !== "this");
  if ([...descend(node)].some(({ type }) => type === "ThisExpression")) variables.push({ name: "this", from: -1 });
  return { ...context, variables };
}

/**
 * @param {Node} node
 * @param {Node} parent
 */
function isHeader(node, parent) {
  return LOOP.test(parent.type) && parent.body !== node;
}

/**
 * Whether this is the expression that a loop's header runs first on each pass.
 * @param {Node} node
 * @param {Node} parent
 */
function isRepeated(node, parent) {
  return LOOP.test(parent.type) && node === (parent.update ?? parent.test);
}

/**
 * Whether a statement has a step before it. A loop that starts with its condition has one there instead.
 * @param {Node} node
 * @returns {boolean}
 */
function hasStep(node) {
  if (node.type === "LabeledStatement") return hasStep(node.body);
  if (node.type === "ForStatement") return Boolean(node.update || !node.test);
  return !NO_STEP.test(node.type);
}

/**
 * @param {Node} node A continue statement.
 * @param {Node[]} ancestors
 */
function continued(node, ancestors) {
  const labelled = ancestors.findIndex(({ label }) => label && label.name === node.label?.name);
  const candidates = labelled < 0 ? ancestors : ancestors.slice(0, labelled).reverse();
  return candidates.find(({ type }) => LOOP.test(type));
}

module.exports = { COLLECTOR, FRAME, Rewriter };
