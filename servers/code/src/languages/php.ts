import { partsOf, qualify } from '../syntax/facts.ts';
import { eloquent } from './generators.ts';
import { type Language, syntaxFor } from './language.ts';

const query = `
(name) @use
; A variable keeps its dollar sign, and so is never taken for a function or a class.
(variable_name (name) @nothing) @use
((variable_name) @self (#eq? @self "$this"))
((relative_scope) @self (#any-of? @self "self" "static"))
((relative_scope) @super (#eq? @super "parent"))
[(member_call_expression object: (_) @receiver name: (name) @use)
  (nullsafe_member_call_expression object: (_) @receiver name: (name) @use)
  (scoped_call_expression scope: (_) @receiver name: (name) @use)] @call
[(member_access_expression object: (_) @receiver name: (name) @use)
  (nullsafe_member_access_expression object: (_) @receiver name: (name) @use)
  (scoped_property_access_expression scope: (_) @receiver name: (variable_name (name) @use))
  (class_constant_access_expression . (_) @receiver (name) @use .)
  (qualified_name (namespace_name) @receiver @source (name) @use)] @same
(function_call_expression function: (_) @inner) @call
; A pair such as [$this, 'run'] is a callable.
(array_creation_expression . (array_element_initializer . [(variable_name) (member_access_expression)
  (class_constant_access_expression)] @receiver .) . (array_element_initializer . (_ . (string_content) @use @guess .) .) .
  (#match? @use "^[A-Za-z_0-9]+$"))
(object_creation_expression [(name) (qualified_name)] @inner) @new
((object_creation_expression (name) @self @nameless) (#any-of? @self "self" "static"))
((object_creation_expression (name) @super @nameless) (#eq? @super "parent"))
(binary_expression left: (_) @subject "instanceof" right: (_) @tested)
[(named_type (_) @inner) (optional_type (_) @inner) (parenthesized_expression (_) @inner)
  (qualified_name (name) @inner)] @same
(null) @nothing

(namespace_definition name: (_) @package !body)
(namespace_definition name: (_) @name body: (_)) @namespace
[(anonymous_function) (arrow_function)] @closure
(anonymous_class) @object
[(function_definition name: (_) @name return_type: (_)? @typed)
  (method_declaration name: (_) @name return_type: (_)? @typed)] @function
[(class_declaration name: (_) @name) (trait_declaration name: (_) @name) (enum_declaration name: (_) @name)] @class
(interface_declaration name: (_) @name) @interface
(class_declaration name: (_) @class [(base_clause (_) @base) (class_interface_clause (_) @base)
  (declaration_list (use_declaration [(name) (qualified_name)] @base))])
(interface_declaration name: (_) @interface (base_clause (_) @base))

[(property_declaration type: (_)? @typed (property_element (variable_name (name) @name)))
  (const_element . (name) @name) (enum_case name: (_) @name)
  (assignment_expression left: (variable_name) @name right: (_) @value)] @variable
((function_call_expression function: (name) @_define arguments: (arguments . (argument (_ . (string_content) @name .))))
  @variable (#eq? @_define "define"))
((comment) @generator (#match? @generator "@(method|property)"))
(foreach_statement (_) [(variable_name) @variable (pair (variable_name) @variable)])
(simple_parameter type: (_)? @typed name: (_) @name) @parameter
((property_promotion_parameter type: (_)? @typed name: (variable_name (name) @name)) @parameter (#set! field))

(use_declaration . (_) @receiver (use_list (use_as_clause . (name) @use)))
(use_as_clause . (_) @value (name) @name .) @alias
(namespace_use_clause . [(name) @name (qualified_name (name) @name)] @value !alias) @alias
(namespace_use_clause . (_) @value alias: (_) @name) @alias
(namespace_use_declaration (namespace_name) @receiver @source (namespace_use_group (namespace_use_clause . (name) @use)))
`;

export const php: Language = {
  syntaxes: syntaxFor('php', { grammar: 'php', query }),
  sharing: 'namespaces',
  generator: eloquent,
  hoists: true,
  ignoresCase: true,
  callsSkipVariables: true,
  constructorName: '__construct',
  resolve: (specifier) => [{ kind: 'namespace', name: qualify(...partsOf(specifier)) }],
};
