import { dirname, relative, sep } from 'node:path';
import { qualify, SEPARATOR } from '../syntax/facts.ts';
import { type Language, type Layout, syntaxFor } from './language.ts';

const TYPE_NAME = `[(type_identifier) @name @value (generic_type type: (_) @name @value) (primitive_type) @name
  (scoped_type_identifier name: (_) @name @value) (reference_type type: (_) @name @value)]`;

const query = `
[(identifier) (type_identifier) (shorthand_field_identifier)] @use
(field_expression value: (_) @receiver field: (field_identifier) @use) @same
[(scoped_identifier path: (_) @receiver name: (identifier) @use)
  (scoped_type_identifier path: (_) @receiver name: (_) @use)] @same
(shorthand_field_initializer (identifier) @shorthand)
[(field_initializer field: (_) @key) (field_pattern name: (field_identifier) @key)]
[(call_expression function: (_) @inner) (macro_invocation macro: (_) @inner)] @call
[(struct_expression name: (_) @inner) (reference_type type: (_) @inner) (generic_type type: (_) @inner)
  (generic_function function: (_) @inner) (reference_expression value: (_) @inner)
  (dynamic_type trait: (_) @inner) (abstract_type trait: (_) @inner) (parenthesized_expression (_) @inner)] @same
(token_tree [(string_literal) (raw_string_literal)] @format)
(macro_invocation macro: (identifier) @macro)
(token_tree (identifier) @token)
[(source_file (macro_invocation (token_tree) @generator)) (declaration_list (macro_invocation (token_tree) @generator))]
(source_file (expression_statement (macro_invocation (token_tree) @generator)))
(token_tree ["fn" "struct" "enum" "union" "trait" "type" "mod" "const" "static"] . (identifier) @generator)
(self) @self
([(identifier) (type_identifier)] @self (#eq? @self "Self"))
[(crate) (super)] @source
(scoped_identifier path: (self) @source)

[(block) (match_arm) (for_expression) (if_expression) (while_expression)] @block
(closure_expression) @closure
[(function_item name: (_) @name return_type: (_)? @typed)
  (function_signature_item name: (_) @name return_type: (_)? @typed) (macro_definition name: (_) @name)] @function
[(struct_item name: (_) @name) (enum_item name: (_) @name) (union_item name: (_) @name)] @class
(trait_item name: (_) @name) @interface
(impl_item trait: (_)? @base type: ${TYPE_NAME}) @impl
(type_item name: (_) @name type: (_) @value) @type
(mod_item name: (_) @name) @namespace

[(field_declaration name: (_) @name type: (_) @typed) (enum_variant name: (_) @name)
  (const_item name: (_) @name type: (_) @typed) (static_item name: (_) @name type: (_) @typed)] @variable
(let_declaration pattern: (identifier) @name type: (_)? @typed value: (_)? @value) @variable
(parameter pattern: (identifier) @name type: (_) @typed) @parameter
(closure_parameters (identifier) @parameter)
([(tuple_pattern (identifier) @variable) (tuple_struct_pattern type: (_) (identifier) @variable)
  (for_expression pattern: (identifier) @variable) (ref_pattern (identifier) @variable)
  (mut_pattern (identifier) @variable) (reference_pattern (identifier) @variable)
  (match_pattern . (identifier) @variable) (field_pattern pattern: (identifier) @variable)]
  (#match? @variable "^[a-z_]"))
(field_pattern name: (shorthand_field_identifier) @variable @key @value)
[(let_declaration pattern: (_) @pattern) (let_condition pattern: (_) @pattern)] @unseen
[(for_expression pattern: (_) @pattern value: (_) @unseen) (if_expression condition: (_) @pattern alternative: (_) @unseen)]

(use_declaration argument: (scoped_identifier name: (identifier) @name) @value @alias)
(use_list [(identifier) @name (scoped_identifier name: (identifier) @name)] @value @alias)
(use_as_clause path: (_) @value alias: (_) @name) @alias
(use_wildcard (_) @wildcard)
(scoped_use_list path: (_) @receiver list: (use_list [(identifier) @use (scoped_identifier path: (identifier) @use)
  (scoped_use_list path: (identifier) @use) (use_as_clause path: (identifier) @use)]))
`;

export const rust: Language = {
  syntaxes: syntaxFor('rs', { grammar: 'rust', query, functions: ['function_item'] }),
  sharing: 'namespaces',
  isBuiltin: (name) => /^(std|core|alloc|Vec|String|Box|Option|Result)$/.test(name),
  callsSkipFields: true,
  reexportsImports: true,
  selfTypeName: 'Self',
  namespaceOf,
  resolve(keyword, _from, _layout, namespace) {
    const parts = namespace.split(SEPARATOR);
    const kept = { crate: 1, super: -1 }[keyword] ?? parts.length;
    return [{ kind: 'namespace', name: qualify(...parts.slice(0, kept)) }];
  },
};

/** The crate's name, then the way from `src`. A test, an example or a tool is a crate of its own. */
function namespaceOf(path: string, layout: Layout): string {
  const manifest = layout.nearest('Cargo.toml', path);
  const crate = manifest && /^name\s*=\s*"(.+?)"/m.exec(layout.textOf(manifest) ?? '')?.[1];
  const inside = relative(manifest ? dirname(manifest) : '/', path).split(sep);
  const at = inside.lastIndexOf('src');
  if (at === -1 || inside[at + 1] === 'bin') return path;
  const modules = inside
    .slice(at + 1)
    .map((name) => name.replace(/^(lib|main|mod)\.rs$|\.rs$/, ''));
  return qualify(crate?.replaceAll('-', '_') ?? (inside.slice(0, at).join('/') || '/'), ...modules);
}
