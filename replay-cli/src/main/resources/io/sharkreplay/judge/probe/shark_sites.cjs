// Finds the sites of a script, and writes a call at each. No line moves, so the lines of a stack trace stay true.
"use strict";
/** @type {{ parse(source: string, options: object): SyntaxNode }} */
const acorn = require(`${__dirname}/shark_acorn.cjs`);

/** @typedef {{ type: string, start: number, end: number, [child: string]: any }} SyntaxNode a node of an ESTree */
/** @typedef {{ position: number, line: number, scope: string }} Site */

const LISTS = new Set(["Program", "BlockStatement", "SwitchCase"]);
const BRANCHING = /^(If|For|ForIn|ForOf|While|DoWhile)Statement$/;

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

/** The sites, the braces that they need, and the names that may be variables. */
class Outline {
  /** @type {(Site | { position: number, brace: string })[]} */
  insertions = [];

  /** @type {Set<string>} */
  names = new Set(["this"]);

  /**
   * @param {SyntaxNode} node
   * @param {string} scope the name of the enclosing function
   */
  visit(node, scope) {
    if (node.type === "Identifier") this.names.add(node.name);
    for (const [role, child] of children(node)) {
      if (LISTS.has(node.type) && role !== "test") {
        this.statement(child, scope);
      } else if (BRANCHING.test(node.type) && /^(?!Block).*Statement$/.test(child.type)) {
        this.insertions.push({ position: child.start, brace: "{" });
        this.statement(child, scope);
        this.insertions.push({ position: child.end, line: child.loc.end.line, scope });
        this.insertions.push({ position: child.end, brace: "}" });
      } else if (node.computed || (role !== "property" && role !== "key")) {
        const name = child.id?.name ?? node.id?.name ?? node.key?.name ?? scope;
        this.visit(child, child.type.includes("Function") ? name : scope);
      }
    }
    if (node.type === "BlockStatement") this.insertions.push({ position: node.end - 1, line: node.loc.end.line, scope });
  }

  /**
   * @param {SyntaxNode} node
   * @param {string} scope
   */
  statement(node, scope) {
    if (!node.directive) this.insertions.push({ position: node.start, line: node.loc.start.line, scope });
    this.visit(node, node.type === "FunctionDeclaration" ? node.id.name : scope);
  }
}

/**
 * @param {string} source
 * @param {boolean} isModule
 * @param {(site: Site, names: string[]) => string} call gives the code for each site in turn
 */
exports.markSites = function (source, isModule, call) {
  const outline = new Outline();
  const sourceType = isModule ? "module" : "script";
  const options = { ecmaVersion: "latest", sourceType, locations: true, allowReturnOutsideFunction: true };
  outline.visit(acorn.parse(source, options), "");
  const names = [...outline.names];
  let marked = "";
  let copied = 0;
  for (const insertion of outline.insertions.sort((a, b) => a.position - b.position)) {
    marked += source.slice(copied, insertion.position);
    marked += "brace" in insertion ? insertion.brace : `;${call(insertion, names)};`;
    copied = insertion.position;
  }
  return marked + source.slice(copied);
};
