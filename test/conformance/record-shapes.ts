// Reads the type that each `recordExtension<Shape>('name')` in the source declares. A part that only a rare turn
// writes would otherwise be found missing from profiles/ by a patient.
import { readdirSync, readFileSync } from 'node:fs';
import { parseSync } from '@swc/core';

export const sources = readdirSync('src', { recursive: true, encoding: 'utf8' })
  .filter((path) => path.endsWith('.ts') && !path.startsWith('web'))
  .map((path) => readFileSync(`src/${path}`, 'utf8'));

const declarationsIn = (text) => parseSync(text, { syntax: 'typescript' }).body.map((node) => node.declaration ?? node);

/** A named type, from the same file or else from the one that exports it. */
function lookUp(name, near) {
  const declares = (text, prefix) => new RegExp(`^${prefix}(interface|type) ${name} [^;]`, 'm').test(text);
  const text = declares(near, '(export )?') ? near : sources.find((one) => declares(one, 'export '));
  const node = text && declarationsIn(text).find(({ id }) => id?.value === name);
  return node && { node: node.typeAnnotation ?? node, text };
}

/** The strings of a union of literals; undefined for any other type. */
function literalsOf(node, text) {
  if (node.type === 'TsLiteralType') return [node.literal.value];
  if (node.type === 'TsUnionType') return node.types.flatMap((one) => literalsOf(one, text) ?? []);
  // `(typeof NAMES)[number]`, where NAMES is a list in the same file.
  const list = node.objectType?.typeAnnotation?.exprName?.value;
  const listed = list && new RegExp(`const ${list} = \\[([^\\]]*)\\]`).exec(text)?.[1];
  if (listed) return listed.match(/[\w-]+/g);
  const named = node.type === 'TsTypeReference' && lookUp(node.typeName.value, text);
  return named ? literalsOf(named.node, named.text) : undefined;
}

function partsOf(node, text) {
  if (node.type === 'TsIntersectionType') return node.types.flatMap((one) => partsOf(one, text));
  const members = node.members ?? node.body?.body;
  if (members) {
    const own = members.map(({ key, optional, typeAnnotation }) => ({
      name: key.value,
      optional,
      literals: literalsOf(typeAnnotation.typeAnnotation, text),
    }));
    return [...(node.extends ?? []).flatMap((base) => partsOf(base, text)), ...own];
  }
  const { value: name } = node.typeName ?? node.expression;
  const [base, keys] = (node.typeParams ?? node.typeArguments)?.params ?? [];
  if (name === 'Partial') return partsOf(base, text).map((part) => ({ ...part, optional: true }));
  if (name === 'Record') return literalsOf(base, text).map((key) => ({ name: key, optional: false }));
  if (name === 'Pick' || name === 'Omit') {
    return partsOf(base, text).filter((part) => literalsOf(keys, text).includes(part.name) === (name === 'Pick'));
  }
  const named = lookUp(name, text);
  return partsOf(named.node, named.text);
}

/** `[name, parts]` for each complex extension that the code reads or writes. */
export function recordShapes() {
  return sources
    .filter((text) => text.includes('= recordExtension<'))
    .flatMap((text) =>
      declarationsIn(text)
        .flatMap(({ declarations = [] }) => declarations.map(({ init }) => init))
        .filter((call) => call?.callee?.value === 'recordExtension')
        .map((call) => [call.arguments[0].expression.value, partsOf(call.typeArguments.params[0], text)]),
    );
}
