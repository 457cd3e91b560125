// Finds the sites of a script, and writes a call at each. No line moves, so the lines of a stack trace stay true.
"use strict";
/** @type {{ parse(source: string, options: object): SyntaxNode }} */
const acorn = require(`${__dirname}/shark_acorn.cjs`);

/** @typedef {{ type: string, start: number, end: number, [child: string]: any }} SyntaxNode a node of an ESTree */

/**
 * @typedef {object} Context what encloses a node
 * @property {string} scope the name of the function
 * @property {Set<string>} declared the function's variables
 * @property {number} loopLine the line of the innermost loop
 */

/**
 * @typedef {object} Site
 * @property {number} position
 * @property {number} line
 * @property {Context} context
 * @property {number[]} steps the lines that run from here to the next site
 */

const LISTS = new Set(["Program", "BlockStatement", "SwitchCase"]);
const NAMES_OF_NO_VARIABLE = new Set(["property", "key", "meta", "imported", "exported", "label"]);
const LOOP = /^(For|ForIn|ForOf|While|DoWhile)Statement$/;

/**
 * @param {SyntaxNode} node
 * @returns {[string, SyntaxNode][]} each child with its role
 */
function children(node) {
  return Object.entries(node).flatMap(([role, value]) =>
    [value]
      .flat()
      .filter((child) => typeof child?.type === "string")
      .map((child) => /** @type {[string, SyntaxNode]} */ ([role, child])),
  );
}

/**
 * @param {SyntaxNode} pattern
 * @returns {string[]} the variables that it declares
 */
function boundNames(pattern) {
  if (pattern.type === "Identifier") return [pattern.name];
  return children(pattern).flatMap(([role, child]) => (role === "key" || role === "right" ? [] : boundNames(child)));
}

/** The sites, the other code that they need, and the names that may be variables. */
class Outline {
  /** @type {(Site | { position: number, code: string })[]} */
  insertions = [];

  /** @type {Set<string>} */
  names = new Set(["this"]);

  /** @type {Set<string>} those that any function or the script declares */
  declared = new Set(["this"]);

  /** @param {boolean} tracksCalls */
  constructor(tracksCalls) {
    this.tracksCalls = tracksCalls;
  }

  /**
   * @param {SyntaxNode} node
   * @param {Context} context
   */
  visit(node, context) {
    if (node.type === "Identifier") this.names.add(node.name);
    if (node.type === "VariableDeclarator") this.declare([node.id], context);
    for (const [role, child] of children(node)) {
      if (LISTS.has(node.type) && role !== "test") {
        this.statement(child, context);
      } else if (LOOP.test(node.type) && role === "body") {
        const loopLine = (node.type === "DoWhileStatement" ? node.test : node).loc.start.line;
        this.block(child, { ...context, loopLine }, [loopLine]);
      } else if (child.type === "BlockStatement" || (node.type === "IfStatement" && role !== "test")) {
        this.block(child, context, []);
      } else if (child.type.includes("Function")) {
        this.function(child, child.id?.name ?? node.id?.name ?? node.key?.name ?? context.scope);
      } else if (node.computed || !NAMES_OF_NO_VARIABLE.has(role)) {
        this.visit(child, context);
      }
    }
  }

  /**
   * @param {SyntaxNode[]} patterns
   * @param {Context} context
   */
  declare(patterns, context) {
    for (const name of patterns.flatMap(boundNames)) {
      context.declared.add(name);
      this.declared.add(name);
    }
  }

  /**
   * @param {SyntaxNode} node
   * @param {string} scope
   */
  function(node, scope) {
    const context = { scope, declared: new Set(node.type.startsWith("Arrow") ? [] : ["this"]), loopLine: 0 };
    this.declare(node.params, context);
    const hasFrame = this.tracksCalls && node.body.type === "BlockStatement";
    if (hasFrame) {
      const position = node.body.body.find((/** @type {SyntaxNode} */ it) => !it.directive)?.start ?? node.end - 1;
      this.insertions.push({ position, code: ";const __sharkFrame = __sharkEnter(); try {" });
    }
    this.visit(node, context);
    if (hasFrame) this.insertions.push({ position: node.end - 1, code: "} finally { __sharkLeave(__sharkFrame); }" });
  }

  /**
   * The body of a function, a branch or a loop ends with a site, and gets braces if it has none.
   * @param {SyntaxNode} node
   * @param {Context} context
   * @param {number[]} steps
   */
  block(node, context, steps) {
    const line = node.loc.end.line;
    if (node.type === "BlockStatement") {
      this.visit(node, context);
      this.insertions.push({ position: node.end - 1, line, context, steps });
    } else {
      this.insertions.push({ position: node.start, code: "{" });
      this.statement(node, context);
      this.insertions.push({ position: node.end, line, context, steps }, { position: node.end, code: "}" });
    }
  }

  /**
   * @param {SyntaxNode} node
   * @param {Context} context
   */
  statement(node, context) {
    const line = node.loc.start.line;
    const steps = node.type === "ContinueStatement" ? [line, context.loopLine] : [line];
    if (!node.directive) this.insertions.push({ position: node.start, line, context, steps });
    if (node.type === "FunctionDeclaration") this.function(node, node.id.name);
    else this.visit(node, context);
  }
}

/**
 * @param {string} source
 * @param {{ isModule: boolean, tracksCalls: boolean }} how
 * @param {(site: Site, names: string[]) => string} call gives the code for each site in turn
 */
exports.markSites = function (source, { isModule, tracksCalls }, call) {
  const outline = new Outline(tracksCalls);
  const sourceType = isModule ? "module" : "script";
  const options = { ecmaVersion: "latest", sourceType, locations: true, allowReturnOutsideFunction: true };
  /** @type {Context} */
  const script = { scope: "", declared: new Set(), loopLine: 0 };
  outline.visit(acorn.parse(source, options), script);
  const names = [...outline.names];
  // Assigning to a name that is not declared makes a global.
  names.filter((name) => !outline.declared.has(name)).forEach((name) => script.declared.add(name));
  let marked = "";
  let copied = 0;
  for (const insertion of outline.insertions.sort((a, b) => a.position - b.position)) {
    marked += source.slice(copied, insertion.position);
    marked += "code" in insertion ? insertion.code : `;${call(insertion, names)};`;
    copied = insertion.position;
  }
  return marked + source.slice(copied);
};
