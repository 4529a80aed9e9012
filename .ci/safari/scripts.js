// The features that scripts use, by their names in browser-compat-data.
// TypeScript says whose member each name is, so `list.at` is `javascript.builtins.Array.at`.

import ts from "typescript";

const PATTERNS = {
  lookbehind_assertion: /\(\?<[=!]/,
  modifier: /\(\?[ims-]+:/,
};

/** @returns {Generator<{file: string, line: number, feature: string}>} */
export function* scriptFeatures(files) {
  const options = { allowJs: true, strict: true, target: ts.ScriptTarget.ESNext, types: [] };
  const program = ts.createProgram(files, { ...options, module: ts.ModuleKind.ESNext });
  const checker = program.getTypeChecker();

  function* within(node, source) {
    const line = source.getLineAndCharacterOfPosition(node.getStart(source)).line + 1;
    for (const feature of [...syntaxOf(node), ...builtInsOf(node, checker)]) {
      yield { file: source.fileName, line, feature };
    }
    const children = [];
    node.forEachChild((child) => void children.push(child));
    for (const child of children) yield* within(child, source);
  }

  for (const file of files.filter((name) => name.endsWith(".js"))) {
    const source = program.getSourceFile(file);
    yield* within(source, source);
  }
}

function* syntaxOf(node) {
  if (ts.isClassStaticBlockDeclaration(node)) yield "javascript.classes.static.initialization_blocks";
  if (ts.isImportAttributes(node)) yield "javascript.statements.import.import_attributes";
  if (ts.isVariableDeclarationList(node) && node.flags & ts.NodeFlags.Using) {
    yield "javascript.statements.using";
  }
  if (ts.isAwaitExpression(node) && !ts.findAncestor(node, ts.isFunctionLike)) {
    yield "javascript.operators.await.top_level";
  }
  if (ts.isRegularExpressionLiteral(node) && /\/\w*v\w*$/.test(node.text)) {
    yield "javascript.builtins.RegExp.unicodeSets";
  }
  if (ts.isLiteralExpression(node)) {
    for (const [name, pattern] of Object.entries(PATTERNS)) {
      if (pattern.test(node.text)) yield `javascript.regular_expressions.${name}`;
    }
  }
}

function* builtInsOf(node, checker) {
  const { parent } = node;
  // `h("form", { inert: true })` sets an attribute.
  if (ts.isPropertyAssignment(node) && /^(h|button)$/.test(parent.parent.expression?.getText())) {
    yield `html.global_attributes.${node.name.text}`;
  }
  if (!ts.isIdentifier(node)) return;
  const isMember = ts.isPropertyAccessExpression(parent) && parent.name === node;
  const symbol = checker.getSymbolAtLocation(node);
  if (isMember && !symbol) {
    // Its owner's type is unknown, so it may be any of these.
    for (const owner of ["Array", "String", "Set", "Element", "HTMLElement", "HTMLFormElement"]) {
      yield* namesOf(owner, node.text);
    }
  }
  const declaration = symbol?.declarations?.[0];
  if (!declaration?.getSourceFile().hasNoDefaultLib) return;
  if (!isMember) {
    yield* [`api.${node.text}`, `api.Window.${node.text}`, `javascript.builtins.${node.text}`];
    return;
  }
  // A member may be filed under the type that has it, or under any that it inherits from.
  const type = checker.getApparentType(checker.getTypeAtLocation(parent.expression));
  const owners = [parent.expression.getText(), declaration.parent.name?.text];
  for (const each of type.isUnion() ? type.types : [type]) owners.push(...lineage(each));
  for (const owner of new Set(owners)) yield* namesOf(owner ?? "", node.text);
  yield `api.${parent.expression.getText()}.${node.text}_static`;
}

const lineage = (type) => [type.symbol?.name, ...(type.getBaseTypes() ?? []).flatMap(lineage)];

function namesOf(owner, member) {
  const name = owner.replace(/^Readonly|Constructor$/, "").replace("IteratorObject", "Iterator");
  return [
    `api.${name}.${member}`,
    `api.${name}.${member.replace(/^on/, "")}_event`,
    `javascript.builtins.${name}.${member}`,
  ];
}
