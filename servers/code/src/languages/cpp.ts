import { type Language, syntaxFor } from './language.ts';

/**
 * Declarators, also behind `*`, `**` or `&`. The caller adds the square brackets, since a query
 * misses alternatives that stand right inside other alternatives.
 */
const behindPointers = (inner: string): string =>
  `${inner} (pointer_declarator declarator: [${inner} (pointer_declarator declarator: [${inner}])])
    (reference_declarator [${inner}])`;

const FUNCTION = `[${behindPointers('(function_declarator declarator: (_) @name)')}]`;
const NAME = behindPointers('(identifier) @name');
const OPERANDS = `(_ (parameter_declaration type: [(type_identifier) (qualified_identifier)]
  declarator: (_ (identifier) @external @guess)))`;

const query = `
[(identifier) (type_identifier) (namespace_identifier)] @use
(field_expression argument: (_) @receiver field: [(field_identifier) @use (template_method name: (_) @use)
  (dependent_name (template_method name: (_) @use))]) @same
(field_expression field: (qualified_identifier) @inner) @same
(qualified_identifier scope: (_) @receiver name: [(identifier) @use (type_identifier) @use (field_identifier) @use
  (template_function name: (_) @use) (template_type name: (_) @use) (qualified_identifier scope: (namespace_identifier) @use)])
[(field_designator (_) @key) (field_initializer (field_identifier) @key)]
((field_initializer (field_identifier) @member) (#match? @member "^[A-Z]"))
(declaration type: (_) @inner declarator: (init_declarator value: [(argument_list) (initializer_list)]) @new)
(call_expression function: (_) @inner) @call
(new_expression type: (_) @inner) @new
[(qualified_identifier name: (_) @inner) (template_function name: (_) @inner) (template_type name: (_) @inner)
  (struct_specifier name: (_) @inner !body) (parenthesized_expression (_) @inner)
  (pointer_expression argument: (_) @inner)] @same
[(struct_specifier name: (type_identifier) @typename !body) (union_specifier name: (type_identifier) @typename !body)
  (enum_specifier name: (type_identifier) @typename !body)]
(this) @self
(preproc_arg) @opaque

(namespace_definition name: (_) @name) @namespace
[(compound_statement) (for_statement) (for_range_loop) (catch_clause)] @block
(lambda_expression) @closure
((function_definition type: (_)? @typed declarator: ${FUNCTION}) @function (#set! constructs))
((declaration declarator: ${FUNCTION}) @function (#not-match? @name "^[(]") (#set! constructs))
((field_declaration type: (_) @typed declarator: ${FUNCTION}) @function)
; The grammar supplies a missing "::" after the macro in "int EXPORT f()".
(function_declarator declarator: (qualified_identifier scope: (_) @owner name: (_)) @function
  (#match? @function "::"))
[(translation_unit (expression_statement (call_expression arguments: (_) @generator)))
  (declaration_list (expression_statement (call_expression arguments: (_) @generator)))]
((declaration !type declarator: (function_declarator declarator: (_) @_macro parameters: (_) @generator))
  (#match? @_macro "^[A-Z][A-Z0-9_]+$"))
(preproc_function_def name: (_) @name) @function
[(class_specifier name: (_) @name body: (_)) (struct_specifier name: (_) @name body: (_))
  (union_specifier name: (_) @name body: (_))] @class
(_ name: (_) @class (base_class_clause [(type_identifier) (qualified_identifier) (template_type)] @base))
(struct_specifier !name body: (_)) @object
[(type_definition type: (_) @value declarator: [${behindPointers('(type_identifier) @name')}])
  (alias_declaration name: (_) @name type: (type_descriptor type: (_) @value))] @type
(enum_specifier name: (_) @type body: (_))
((translation_unit (_ (storage_class_specifier) @_storage) @private) (#eq? @_storage "static"))

[(declaration type: (_) @typed declarator: [${NAME} (init_declarator declarator: [${NAME}])])
  (field_declaration type: (_) @typed declarator: [${behindPointers('(field_identifier) @name')}])
  (preproc_def name: (_) @name) (enumerator name: (_) @name)] @variable
(array_declarator declarator: [(identifier) (field_identifier)] @variable)
[(parameter_declaration type: (_) @typed declarator: [${NAME}])
  (optional_parameter_declaration type: (_) @typed declarator: [${NAME}])] @parameter
(for_range_loop declarator: [${behindPointers('(identifier) @parameter')}])
(for_range_loop declarator: (_) @pattern right: (_) @unseen)
(compound_statement (declaration (storage_class_specifier "extern")
  declarator: [(identifier) @external ${behindPointers('(function_declarator declarator: (_) @external)')}]))
; The grammar takes "Buffer b(n * size);" for a prototype with a parameter "size".
(compound_statement (declaration declarator: (function_declarator parameters: ${OPERANDS})))
((declaration declarator: (function_declarator parameters: ${OPERANDS})) (#match? @guess "^[A-Z][A-Z0-9_]+$"))
; It also takes the variable in "Buffer b(SIZE);" for a function.
(compound_statement (declaration type: (_) @typed declarator: (function_declarator declarator: (identifier) @function
  parameters: (_ . (parameter_declaration type: [(type_identifier) (qualified_identifier)]) @_first)))
  (#not-match? @_first "[A-Za-z_0-9] +[A-Za-z_]") (#set! variable) (#set! doubtful))
(preproc_params (_) @parameter)

(using_declaration "namespace" (_) @wildcard)
`;

/**
 * What the grammar cannot place: a macro before a return type, after `class` or alone on a line,
 * and the lines of an `#if`, which may cut through a statement.
 */
const MACRO = '[A-Z][A-Z\\d_]{2,60}\\b';
const hidden = new RegExp(
  [
    `\\b${MACRO}(?<=^[ \\t]{0,16}(?:static |extern |inline )?\\w+)(?=[ \\t]+[\\w:]+[ \\t*&]+[A-Za-z_][\\w:* ]{0,200}\\()`,
    '^[ \\t]{0,16}#[ \\t]*(?:if|elif|else|endif)(?:.*\\\\\\n)*(?:(?!/[*]).)*',
    `(?<=\\b(?:class|struct) )${MACRO}(?= \\w+\\s*[:{])`,
    `\\b${MACRO}(?<=[^,(=|&+?:\\\\\\s]\\s{0,40}\\n[ \\t]{0,16}\\w+)$(?=\\s+[\\w#/])`,
  ].join('|'),
  'gm',
);

/** C is read with the grammar of C++, since a header does not say which of the two it is. */
export const cpp: Language = {
  syntaxes: syntaxFor('c h cc cpp cxx c++ hh hpp hxx h++ inl ipp tcc', {
    grammar: 'cpp',
    query,
    hidden,
  }),
  sharing: 'namespaces',
  hasImplicitThis: true,
  keepsTypesApart: true,
  arrowName: 'operator->',
  keysMayName: ['class'],
  isBuiltin: (name) => name === 'std',
};
