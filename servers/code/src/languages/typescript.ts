import { mayReach, mentionsOf, resolveImport } from './javascript-imports.ts';
import { type Language, syntaxFor } from './language.ts';

const FUNCTION = '[(arrow_function) (function_expression) (generator_function)]';
const HERITAGE =
  '(class_heritage [(extends_clause value: (_) @base) (implements_clause (_) @base)])';

// A node with many forms, such as a field or an assignment, is slow to compile by its name. So it
// is written as a wildcard inside a simple parent.
const assignment = (object: string, name: string, right: string, capture = ''): string =>
  `(expression_statement (_ left: (_ object: ${object} property: (_) ${name}) "=" right: ${right}) ${capture})`;

/** `a.x = b.y = function () {}` defines the function `y`, and `x` as a variable that holds it. */
const chained = (object: string, condition: string): string => `
(assignment_expression right: (_ left: (_ object: (_) ${object} property: (_) @name) "=" right: ${FUNCTION}) @function
  ${condition})
(assignment_expression left: (_ object: (_) ${object} property: (_) @name) @variable
  right: (_ "=" right: ${FUNCTION}) @value ${condition})`;
const IS_NO_EXPORT = '(#not-match? @owner "^(module|(module[.])?exports)$")';

const IMPORT = '(call_expression function: (import) @unused)';
/** Functions that take only named exports: `({ a }) => …`, and `m => …` with no `m` but in `m.a`. */
const TAKES_NAMES = [
  /^(?:async )?\(\{(?![^}]*(?:default|\.\.\.))[^{}]*\}\)/,
  /^(?:async )?\(?(\w+)\)? *=>(?![\s\S]*\b\1\b(?!\.(?!default\b)\w))/,
]
  .map(({ source }) => source)
  .join('|');

const query = `
[(identifier) (type_identifier) (shorthand_property_identifier)] @use
(member_expression object: (_) @receiver property: (_) @use) @same
(nested_type_identifier module: (_) @receiver name: (_) @use) @same
(nested_identifier object: (_) @receiver property: (_) @use) @same
(subscript_expression object: (_) @receiver index: (string (string_fragment) @use)) @same
(pair key: (property_identifier) @key)
(shorthand_property_identifier) @shorthand
(pair_pattern key: (property_identifier) @member)
[(call_expression function: (_) @inner) (decorator (_) @inner)] @call
(new_expression constructor: (_) @inner) @new
[(parenthesized_expression . (_) @inner .) (non_null_expression (_) @inner) (await_expression (_) @inner)
  (type_annotation (_) @inner) (as_expression (_) (_) @inner) (generic_type name: (_) @inner)
  (union_type . (_) @inner . (literal_type [(null) (undefined)]) .)] @same
[(this) (this_type)] @self
(super) @super
[(call_expression function: (super) @nameless) (new_expression constructor: (this) @nameless)]
(binary_expression left: (_) @subject "instanceof" right: (_) @tested)
[(template_string) (array) (regex) (array_type)] @builtin
((predefined_type) @builtin (#any-of? @builtin "string" "number" "boolean"))

[(statement_block) (for_statement) (for_in_statement) (catch_clause) (switch_body)
  (function_type) (constructor_type) (call_signature) (construct_signature)] @block
(arrow_function) @closure
[(function_expression) (generator_function)] @detached
(function_declaration body: (_) @detached)
[(object) (object_type)] @object

(function_declaration name: (_) @name return_type: (_)? @typed) @function
[(generator_function_declaration name: (_) @name) (function_signature name: (_) @name)] @function
((function_expression name: (_) @name) @function (#set! expression))
(variable_declarator name: (identifier) @name value: ${FUNCTION}) @function
(pair key: (_) @name value: ${FUNCTION}) @function
(class_body (_ name: (_) @name value: ${FUNCTION}) @function)
${['class_body', 'interface_body', 'object', 'object_type']
  .map((body) => `(${body} (_ name: (_) @name parameters: (_) return_type: (_)? @typed) @function)`)
  .join('\n')}
(${assignment('(_) @owner', '@name', FUNCTION, '@function')} ${IS_NO_EXPORT} (#set! assigns))
${chained('@owner', `${IS_NO_EXPORT} (#set! assigns)`)}
; Code that adds members: "define(object, 'name', value)", "Object.assign(…)" and "object.name = value".
(arguments . [(identifier) (member_expression) (this)] . (string) @generator . (_))
(call_expression function: (_) @_call arguments: (_ . [(identifier) (member_expression) (this)] (object (pair key: (_) @generator)))
  (#any-of? @_call "Object.assign" "Object.defineProperties"))
(call_expression function: (_) @_call arguments: (_ . (_) . (_) @generator) (#match? @_call "^[A-Za-z]+[.]defineProperty$"))
(assignment_expression left: (subscript_expression index: (_) @generator) right: ${FUNCTION})
(program (expression_statement (_ left: (_ object: (_) @_object property: (_) @generator) "=" right: (_) @_value))
  (#not-eq? @_object "module") (#not-match? @_value "void 0$"))
[(class_declaration name: (_) @name ${HERITAGE}?) (class name: (_) @name ${HERITAGE}?)
  (abstract_class_declaration name: (_) @name ${HERITAGE}?) (enum_declaration name: (_) @name)] @class
(interface_declaration name: (_) @name (extends_type_clause type: (_) @base)?) @interface
(type_alias_declaration name: (_) @name value: (_) @value) @type
(internal_module name: (_) @name) @namespace

(variable_declarator name: (identifier) @name type: (_)? @typed value: (_)? @value) @variable
(variable_declaration (variable_declarator name: (identifier) @variable) (#set! hoists))
(class_body (_ name: (_) @name !parameters type: (_)? @typed value: (_)? @value) @variable)
(property_signature name: (_) @name type: (_)? @typed) @variable
(enum_body [(property_identifier) @variable (enum_assignment name: (_) @variable)])
${assignment('(this) @owner', '@name', '(_) @value', '@variable')}
(required_parameter [(accessibility_modifier) "readonly"] pattern: (identifier) @name (#set! field)) @parameter
[(required_parameter pattern: (identifier) @name type: (_)? @typed)
  (optional_parameter pattern: (identifier) @name type: (_)? @typed)] @parameter
[(arrow_function parameter: (_) @parameter) (catch_clause parameter: (identifier) @parameter)
  (type_parameter name: (_) @parameter)]
(shorthand_property_identifier_pattern) @variable @member @value
[(for_in_statement kind: _ left: (identifier) @variable) (array_pattern (identifier) @variable)
  (rest_pattern (identifier) @variable) (pair_pattern value: (identifier) @variable)
  (assignment_pattern left: (identifier) @variable)]
(assignment_expression left: [(identifier) @assigned (array_pattern (identifier) @assigned @external)
  (object_pattern (pair_pattern value: (identifier) @assigned @external))])

[(import_statement source: (_) @source) (export_statement source: (_) @source)
  (import_require_clause source: (_) @source)]
(call_expression function: [(identifier) (import)] @_load arguments: (_ . (string) @source @inner)
  (#any-of? @_load "require" "import")) @same
; Whoever gets the module, as "lazy" does, may take its default export.
(call_expression function: (import) @use @guess arguments: (_ . (string) @receiver)
  (#set! name "default") (#set! role "other"))
; Not so where the module is dropped, or the text shows which names are taken from it.
[(expression_statement ${IMPORT}) (member_expression object: (parenthesized_expression (await_expression ${IMPORT})))]
(member_expression object: ${IMPORT} property: (_) @_name (#not-any-of? @_name "then" "catch" "finally"))
(variable_declarator name: (object_pattern) @_names value: (await_expression ${IMPORT})
  (#not-match? @_names "default|[.][.][.]"))
(call_expression function: (member_expression object: ${IMPORT} property: (_) @_then) arguments: (_ . (arrow_function) @_taker)
  (#eq? @_then "then") (#match? @_taker ${JSON.stringify(TAKES_NAMES)}))
; What compilers make of an import, and of a call of it: "(0, a.b)()".
(call_expression function: (identifier) @_helper arguments: (_ . (call_expression) @inner)
  (#match? @_helper "^_(interopRequire|_import|_toESM)")) @same
(sequence_expression . (number) . (_) @inner .) @same
(import_alias . (identifier) @name (_) @value) @alias
(import_statement (import_clause (named_imports (import_specifier name: (_) @use @value alias: (_)? @name) @alias))
  source: (_) @receiver)
(import_statement (import_clause (namespace_import (_) @alias)) source: (_) @value)
(import_statement (import_clause (identifier) @alias) source: (_) @value (#set! default))
(import_require_clause (identifier) @alias source: (_) @value (#set! default))
(variable_declarator name: (identifier) @alias value: (_ function: (identifier) @_require) @value
  (#eq? @_require "require") (#set! default))
(variable_declarator name: (identifier) @alias value: (_ object: (_ function: (identifier) @_require)) @value
  (#eq? @_require "require"))
(variable_declarator name: (object_pattern [(shorthand_property_identifier_pattern) @use @value @alias
  (pair_pattern key: (_) @use @value value: (identifier) @alias @name)]) value: (_) @receiver)

(export_statement declaration: (_) @exported)
(export_statement (export_clause (export_specifier name: (_) @use @value alias: (_)? @name) @export)
  source: (_)? @receiver)
(export_statement (namespace_export (_) @export) source: (_) @value)
(export_statement "*" source: (_) @wildcard)
(export_statement "default" @export [declaration: (_) value: (_)] @value)
(export_statement "default" @name value: [(arrow_function) (function_expression !name)] @function)
(export_statement "=" @export (_) @value (#set! name "default"))
`;

const REQUIRE = '(_ function: (identifier) @use arguments: (_ . (string) @receiver))';
const IS_DEFAULT = '(#eq? @use "require") (#set! name "default")';
const IS_EXPORTS = '(#match? @_exports "^(module[.])?exports$") (#set! exports)';
const IS_WHOLE = '(#eq? @_exports "module.exports") (#set! exports)';

const NEW_VALUE =
  '[(call_expression) (new_expression) (object) (array) (string) (template_string) (number) (regex) (true) (false)]';

const commonJs = `
(call_expression function: ${REQUIRE} ${IS_DEFAULT} (#set! role "call"))
([(arguments ${REQUIRE}) (pair value: ${REQUIRE})] ${IS_DEFAULT} (#set! role "other"))
(${assignment('(_) @_exports', '@name', FUNCTION, '@function')} ${IS_EXPORTS})
(${assignment('(_) @_exports', '@export', '[(identifier) (member_expression) (class)] @value')} ${IS_EXPORTS})
${chained('@_exports', IS_EXPORTS)}
(${assignment('(_) @_exports', '@name', `${NEW_VALUE} @value`, '@variable')} ${IS_EXPORTS}
  (#not-match? @value "^require[(]"))
(assignment_expression left: (_) @_exports @export right: (_) @value ${IS_WHOLE} (#set! name "default"))
(expression_statement (_ left: (_) @_exports "=" @name right: [(arrow_function) (function_expression !name)] @function)
  (#eq? @_exports "module.exports") (#set! name "default"))
(expression_statement (_ left: (_) @_exports right: (object [(shorthand_property_identifier) @export @value
  (pair key: (_) @export value: (identifier) @value)])) ${IS_WHOLE})
`;

const jsx = `
[(jsx_opening_element name: (_) @inner) (jsx_self_closing_element name: (_) @inner)] @call
(jsx_attribute (property_identifier) @key)
`;

export const typescript: Language = {
  syntaxes: {
    ...syntaxFor('ts mts cts', { grammar: 'typescript', query }),
    ...syntaxFor('tsx js jsx mjs cjs', { grammar: 'tsx', query: query + commonJs + jsx }),
  },
  sharing: 'files',
  hoists: true,
  needsExport: true,
  typesByShape: true,
  constructorName: 'constructor',
  // A proxy, like the global object, has the members that the project gives it.
  isBuiltin: (name) =>
    (name in globalThis || name === 'document') && !/^(global|Proxy$)/.test(name),
  resolve: resolveImport,
  mentionsOf,
  mayReach,
};
