import { mvvmToolkit } from './generators.ts';
import { type Language, syntaxFor } from './language.ts';

const query = `
(identifier) @use
(member_access_expression expression: _ @receiver name: [(identifier) @use (generic_name (identifier) @use)]) @same
(qualified_name qualifier: (_) @receiver name: [(identifier) @use (generic_name (identifier) @use)]) @same
(conditional_access_expression condition: (_) @receiver (member_binding_expression name: (identifier) @use)) @same
(initializer_expression (assignment_expression left: (identifier) @key))
(argument name: (_) @key)
(invocation_expression function: (_) @inner) @call
(object_creation_expression type: (_) @inner) @new
[(generic_name (identifier) @inner) (nullable_type type: (_) @inner) (parenthesized_expression (_) @inner)
  (cast_expression type: (_) @inner) (await_expression (_) @inner)] @same
[(variable_declaration type: (identifier) @typename) (parameter type: (identifier) @typename)
  (property_declaration type: (identifier) @typename) (method_declaration returns: (identifier) @typename)
  (object_creation_expression type: (identifier) @typename) (typeof_expression type: (identifier) @typename)
  (cast_expression type: (identifier) @typename) (foreach_statement type: (identifier) @typename)
  (nullable_type type: (identifier) @typename) (array_type type: (identifier) @typename)
  (declaration_pattern type: (identifier) @typename) (type_argument_list (identifier) @typename)]
"this" @self
"base" @super
(constructor_initializer ["this" "base"] @nameless)
(variable_declaration type: (_) @inner (variable_declarator (implicit_object_creation_expression) @new))
(attribute name: [(identifier) @short (qualified_name name: (_) @short)] @inner) @new

(file_scoped_namespace_declaration name: (_) @package)
(namespace_declaration name: (_) @name) @namespace
[(block) (for_statement) (foreach_statement) (catch_clause) (using_statement)] @block
[(lambda_expression) (anonymous_method_expression) (indexer_declaration) (operator_declaration)] @closure
[(method_declaration returns: (_) @typed name: (_) @name) (local_function_statement name: (_) @name)] @function
((constructor_declaration name: (_) @name) @function (#set! constructs))
[(class_declaration name: (_) @name) (struct_declaration name: (_) @name)
  (record_declaration name: (_) @name) (enum_declaration name: (_) @name)] @class
(interface_declaration name: (_) @name) @interface
(delegate_declaration name: (_) @name) @type
[(class_declaration name: (_) @class (base_list (_) @base)) (struct_declaration name: (_) @class (base_list (_) @base))
  (record_declaration name: (_) @class (base_list (_) @base))]
(interface_declaration name: (_) @interface (base_list (_) @base))

[(property_declaration type: (_) @typed name: (_) @name) (event_declaration name: (_) @name)
  (enum_member_declaration name: (_) @name)] @variable
((variable_declaration type: (_) @typed (variable_declarator name: (_) @name)) @variable (#not-eq? @typed "var"))
(variable_declaration type: (implicit_type) (variable_declarator name: (_) @name (_) @value)) @variable
[(parameter type: (_)? @typed name: (_) @name) (type_parameter name: (_) @name)
  (catch_declaration name: (_) @name) (declaration_pattern type: (_) @typed name: (_) @name)] @parameter
((record_declaration (parameter_list (parameter name: (_) @parameter))) (#set! variable))
; The grammar also takes the arguments "a * b" and "a < b, c > d" for declarations.
(argument "out" (declaration_expression name: (_) @name) @parameter)
(tuple_expression (argument (declaration_expression type: (_) @_type name: (_) @name) @parameter)
  (#not-match? @_type "[*]$"))
[(implicit_parameter) @parameter (foreach_statement left: (identifier) @parameter)]
(foreach_statement left: (_) @pattern right: (_) @unseen)

(using_directive !name [(identifier) (qualified_name)] @wildcard)
(using_directive name: (_) @name (_) @value) @alias
`;

export const csharp: Language = {
  syntaxes: syntaxFor('cs', {
    grammar: 'c-sharp',
    query,
    functions: ['method_declaration'],
  }),
  sharing: 'namespaces',
  generator: mvvmToolkit,
  hasImplicitThis: true,
  suffix: 'Attribute',
  isBuiltin: (name) => /^(Console|Math|String)$/.test(name),
};
