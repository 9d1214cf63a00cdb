import { lombok } from './generators.ts';
import { type Language, syntaxFor } from './language.ts';

const query = `
[(identifier) (type_identifier)] @use
(type_identifier) @typename
(switch_label (identifier) @case)
(field_access object: (_) @receiver field: (identifier) @use) @same
(scoped_identifier scope: (_) @receiver name: (_) @use) @same
(scoped_type_identifier . (_) @receiver (type_identifier) @use .) @same
(method_invocation object: (_)? @receiver name: (_) @use) @call
(method_reference . (_) @receiver (identifier) @use .) @call
(object_creation_expression type: (_) @inner) @new
[(generic_type . (_) @inner) (parenthesized_expression (_) @inner) (cast_expression type: (_) @inner)] @same
(this) @self
(super) @super
(explicit_constructor_invocation constructor: (_) @nameless)
(method_reference . (_) @inner "new" @new)
(string_literal) @builtin

(package_declaration [(identifier) (scoped_identifier)] @package)
[(block) (for_statement) (enhanced_for_statement) (catch_clause) (try_with_resources_statement)
  (switch_block) (switch_rule)] @block
(lambda_expression) @closure
(object_creation_expression type: (_) @base (class_body) @object)
(enum_constant body: (_) @object)
(method_declaration type: (_) @typed name: (_) @name) @function
(annotation_type_element_declaration name: (_) @name) @function
((constructor_declaration name: (_) @name) @function (#set! constructs))
[(class_declaration name: (_) @name) (enum_declaration name: (_) @name) (record_declaration name: (_) @name)] @class
[(interface_declaration name: (_) @name) (annotation_type_declaration name: (_) @name)] @interface
(class_declaration name: (_) @class (superclass (_) @base))
(_ name: (identifier) @class (super_interfaces (type_list (_) @base)))
(interface_declaration name: (_) @interface (extends_interfaces (type_list (_) @base)))

((_ type: (_) @typed declarator: (variable_declarator name: (_) @name)) @variable (#not-eq? @typed "var"))
(variable_declarator name: (_) @variable value: (_)? @value)
(enum_constant name: (_) @name) @variable
((record_declaration parameters: (formal_parameters (formal_parameter type: (_) @typed name: (_) @name) @function))
  (#set! component))
[(formal_parameter type: (_) @typed name: (_) @name) (catch_formal_parameter name: (_) @name)
  (resource type: (_) @typed name: (_) @name) (type_parameter (type_identifier) @name)] @parameter
(enhanced_for_statement type: (_) @typed name: (_) @parameter)
(enhanced_for_statement name: (_) @pattern value: (_) @unseen)
(type_pattern (_) @typed . (identifier) @parameter .)
([(instanceof_expression right: (_) @typed name: (_) @parameter)
  (record_pattern_component (_) @typed . (identifier) @parameter .)] (#set! conditional))
[(lambda_expression parameters: (identifier) @parameter) (inferred_parameters (_) @parameter)]

((import_declaration (scoped_identifier name: (_) @name) @value @alias) @_all (#not-match? @_all "[*]"))
(import_declaration (_) @wildcard (asterisk))
`;

export const java: Language = {
  syntaxes: syntaxFor('java', {
    grammar: 'java',
    query,
    functions: ['method_declaration'],
  }),
  sharing: 'namespaces',
  generator: lombok,
  hasImplicitThis: true,
  callsSkipVariables: true,
  keepsTypesApart: true,
  isBuiltin: (name) => /^(System|Math|String|Integer|Long)$/.test(name),
};
