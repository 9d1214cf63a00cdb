import { dirname, join } from 'node:path';
import { withForwardSlashes } from '@toolyard/host';
import { type Imported, type Language, type Layout, syntaxFor } from './language.ts';

const TYPE_NAME = '(type_identifier) @name @value (qualified_type name: (_) @name @value)';

const query = `
[(identifier) (type_identifier) (package_identifier)] @use
(selector_expression operand: (_) @receiver field: (_) @use) @same
(qualified_type package: (_) @receiver name: (_) @use) @same
(keyed_element . (literal_element (identifier) @key))
(composite_literal type: [(map_type) (array_type) (implicit_length_array_type) (slice_type)]
  body: (literal_value (keyed_element . (literal_element (identifier) @use))) (#set! role "other"))
(call_expression function: (_) @inner) @call
; The grammar takes "f[T](x)" for a conversion.
(type_conversion_expression type: (generic_type) @inner) @call
[(composite_literal type: (_) @inner) (pointer_type (_) @inner) (generic_type type: (_) @inner)
  (unary_expression operand: (_) @inner) (parenthesized_expression (_) @inner)
  (type_assertion_expression type: (_) @inner)] @same
(_ result: (parameter_list . (parameter_declaration type: (_) @inner)) @same)

[(block) (if_statement) (for_statement) (expression_switch_statement) (type_switch_statement)
  (expression_case) (type_case) (default_case) (communication_case) (function_type)] @block
(func_literal) @closure
(function_declaration name: (_) @name result: (_)? @typed) @function
(method_declaration receiver: (parameter_list (parameter_declaration type: (_) @owner))
  name: (_) @name result: (_)? @typed) @function
(method_elem name: (_) @name result: (_)? @typed) @function
(type_spec name: (_) @name) @class
(type_spec name: (_) @class type: (struct_type (field_declaration_list (field_declaration !name type: (_) @base))))
(type_spec type: (struct_type (field_declaration_list (field_declaration !name
  type: [${TYPE_NAME} (generic_type type: [${TYPE_NAME}])]) @variable)) (#set! embedded))
(type_alias name: (_) @name type: (_) @value) @type
(type_spec name: (_) @name type: (interface_type)) @interface
(type_spec name: (_) @interface type: (interface_type (type_elem (_) @base)))

(field_declaration name: (_) @name type: (_) @typed) @variable
(parameter_declaration name: (_) @name type: (_) @typed) @parameter
[(variadic_parameter_declaration name: (_) @name) (type_parameter_declaration name: (_) @name)] @parameter
[(var_spec name: (identifier) @name type: (_)? @typed) (const_spec name: (identifier) @name)
  (var_spec . name: (identifier) @name value: (expression_list . (_) @value))
  (short_var_declaration left: (expression_list (identifier) @name))
  (short_var_declaration left: (expression_list . (identifier) @name) right: (expression_list . (_) @value))
  (range_clause left: (expression_list (identifier) @name) ":=")] @variable
(type_switch_statement alias: (expression_list (identifier) @variable) @pattern value: (_) @unseen)

(import_spec !name path: (_) @source @value @alias)
(import_spec name: (package_identifier) @alias path: (_) @source @value)
(import_spec name: (dot) path: (_) @source @wildcard)
`;

const tokens =
  /\/\/[^\n]*|\/\*[\s\S]*?(?:\*\/|$)|"[^"\\\n]*(?:\\.[^"\\\n]*)*"?|'(?:\\.|[^'\\\n])*'?|`[^`]*`?|\b(?:struct|interface)\s*\{|[{}]/g;

export const go: Language = {
  syntaxes: syntaxFor('go', {
    grammar: 'go',
    query,
    tokens,
  }),
  sharing: 'namespaces',
  // An embedded field has the name of its type.
  keysMayName: ['variable', 'class', 'interface', 'type'],
  namespaceOf: (path) => dirname(path),
  resolve,
};

function resolve(specifier: string, from: string, layout: Layout): Imported[] {
  const moduleOf = (path: string | undefined): string | undefined =>
    path &&
    layout.once(
      `go module ${path}`,
      () => /^module\s+"?([^\s"]+)/m.exec(layout.textOf(path) ?? '')?.[1],
    );
  const inModules = layout.named('go.mod').flatMap((path) => {
    const name = moduleOf(path);
    const isInside = name && `${specifier}/`.startsWith(`${name}/`);
    return isInside ? [join(dirname(path), specifier.slice(name.length))] : [];
  });
  const name = inModules.find((folder) => layout.folders.has(folder));
  if (name) return [{ kind: 'namespace', name }];

  // A path with no host is the standard library's, unless this is that library or has no module.
  const hasHost = specifier.split('/')[0]?.includes('.');
  const own = moduleOf(layout.nearest('go.mod', from));
  if (!hasHost && own && own !== 'std' && own !== 'cmd') return [{ kind: 'outside' }];
  const ending = hasHost ? `/${specifier}` : `/src/${specifier}`;
  const folders = layout.once(`go ${ending}`, () =>
    [...layout.folders].filter((folder) => withForwardSlashes(folder).endsWith(ending)),
  );
  return folders.map((folder) => ({ kind: 'namespace', name: folder }));
}
