// The features that a style sheet uses, by their names in browser-compat-data.

import { readFileSync } from "node:fs";
import postcss from "postcss";

const FUNCTION_GROUPS = ["", "color.", "image.", "gradient.", "basic-shape.", "easing-function."];

const matches = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);

/** @returns {{file: string, line: number, feature: string, prefixed: boolean}[]} */
export function styleFeatures(file) {
  const found = [];
  postcss.parse(readFileSync(file, "utf8")).walk((node) => {
    const prefixed = node.parent.some((other) => other.prop === `-webkit-${node.prop}`);
    for (const name of featuresOf(node)) {
      found.push({ file, line: node.source.start.line, feature: `css.${name}`, prefixed });
    }
  });
  return found;
}

function* featuresOf(node) {
  if (node.type === "decl") {
    yield* declared(node);
  } else if (node.type === "rule") {
    for (const name of matches(node.selector, /:([a-z-]+)/g)) yield `selectors.${name}`;
  } else if (node.type === "atrule") {
    yield `at-rules.${node.name}`;
    for (const name of matches(node.params, /\(([a-z-]+)/g)) yield `at-rules.${node.name}.${name}`;
    if (/[<>]/.test(node.params)) yield "at-rules.media.range_syntax";
  }
  if (node.nodes && node.parent.type === "rule") yield "selectors.nesting";
}

function* declared({ prop, value }) {
  yield `properties.${prop}`;
  for (const word of matches(value, /([a-z][a-z-]*)/g)) yield `properties.${prop}.${word}`;
  for (const unit of matches(value, /\d([a-z]+)/g)) yield `types.length.${unit}`;
  if (/\dcq/.test(value)) yield "types.length.container_query_length_units";
  if (/^(align|justify|place)-/.test(prop) && /\bsafe\b/.test(value)) {
    yield `properties.${prop}.flex_context.safe_unsafe`;
  }
  for (const name of matches(value, /([a-z-]+)\(/g)) {
    for (const group of FUNCTION_GROUPS) yield `types.${group}${name}`;
  }
}
