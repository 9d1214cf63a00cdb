import { basename, dirname, join, sep } from 'node:path';
import { type Imported, type Language, type Layout, syntaxFor } from './language.ts';

const QUOTED = '(string (string_content) @quoted)';
const ARM =
  '(block [(function_definition name: (_) @function) (class_definition name: (_) @class)])';

const query = `
(identifier) @use
(attribute object: (_) @receiver attribute: (_) @use) @same
(keyword_argument name: (_) @key)
(call function: (_) @inner) @call
(decorator (_) @inner) @call
((call function: (identifier) @_super) @super (#eq? @_super "super"))
((call function: (identifier) @nameless) (#eq? @nameless "cls"))
((call function: (attribute object: (identifier) @nameless attribute: (_) @_class)) (#eq? @_class "__class__"))
((call function: (identifier) @_test arguments: (argument_list . (_) @subject . [(identifier) @tested
  (attribute) @tested (tuple (_) @tested)])) (#eq? @_test "isinstance"))
[(parenthesized_expression (_) @inner) (await (_) @inner) (type (_) @inner)] @same
(type (string (string_content) @use) @same (#match? @use "^[A-Za-z_0-9]+$"))
(type (string (string_content) @opaque) (#match? @opaque "[.|[]"))
; A type may be quoted outside an annotation, or deep inside one.
((subscript value: (_) @_generic subscript: [${QUOTED} (list ${QUOTED})])
  (#match? @_generic "(^|[.])[A-Z][a-z][A-Za-z]*$") (#not-match? @_generic "Literal$"))
(type (list ${QUOTED}))
((call function: (_) @_typing arguments: (argument_list . ${QUOTED})) (#match? @_typing "(^|[.])cast$"))
((keyword_argument name: (_) @_bound value: ${QUOTED}) (#eq? @_bound "bound"))
((assignment left: (identifier) @_all right: (_ (string (string_content) @use)))
  (#eq? @_all "__all__") (#set! role "import"))
(generic_type (identifier) @_name (type_parameter (_) @inner) (#eq? @_name "Optional")) @same
(binary_operator left: (_) @inner right: (none)) @same
(argument_list (subscript value: (_) @inner) @same (#match? @inner "^[A-Z][a-z]"))
[(list) (dictionary) (set) (list_comprehension) (dictionary_comprehension)] @builtin
(attribute object: (string) @builtin)
(none) @nothing

[(lambda) (list_comprehension) (dictionary_comprehension) (set_comprehension) (generator_expression)] @closure
(function_definition name: (_) @name return_type: (_)? @typed) @function
((decorated_definition (decorator) @_decorator definition: (function_definition name: (_) @function))
  (#match? @_decorator "^@([a-z_]+[.])?fixture") (#set! injected))
(class_definition name: (_) @name) @class
([(if_statement ${ARM}) (elif_clause ${ARM}) (else_clause ${ARM}) (except_clause ${ARM})] (#set! conditional))
(class_definition name: (_) @class superclasses: (argument_list [(identifier) (attribute) (subscript) (call)] @base))

((parameters . (identifier) @parameter @self @value) (#any-of? @self "self" "cls"))
[(parameters (identifier) @parameter) (lambda_parameters (identifier) @parameter)
  (list_splat_pattern (identifier) @parameter) (dictionary_splat_pattern (identifier) @parameter)]
[(default_parameter name: (_) @name) (typed_parameter (identifier) @name type: (_) @typed)
  (typed_default_parameter name: (_) @name type: (_) @typed)] @parameter
(assignment left: (identifier) @name type: (_)? @typed right: (_)? @value) @variable
(assignment left: (attribute object: (identifier) @owner attribute: (_) @name)
  type: (_)? @typed right: (_)? @value (#any-of? @owner "self" "cls")) @variable
[(pattern_list (identifier) @variable) (tuple_pattern (identifier) @variable)
  (for_statement left: (identifier) @variable) (for_in_clause left: (identifier) @variable)
  (as_pattern_target (identifier) @variable) (named_expression name: (_) @variable)
  (case_pattern (dotted_name . (identifier) @variable .)) (keyword_pattern (dotted_name . (identifier) @variable .))]
(for_in_clause left: (_) @pattern right: (_) @unseen)
(module (expression_statement (assignment left: (attribute attribute: (_) @generator))))
((call function: (identifier) @_call arguments: (argument_list . (_) . (string) @generator)) (#eq? @_call "setattr"))
((call function: (_) @_call arguments: (argument_list . (string) . (_) @generator))
  (#match? @_call "(^|[.])(namedtuple|NamedTuple|TypedDict|make_dataclass|(Int|Str)?Enum)$"))
[(global_statement (_) @outer) (nonlocal_statement (_) @outer)]

(import_from_statement module_name: (_) @source)
(import_from_statement module_name: (_) @receiver name: (dotted_name (identifier) @use @value @alias))
(import_from_statement module_name: (_) @receiver
  name: (aliased_import name: (dotted_name (identifier) @use @value) alias: (_) @name) @alias)
(import_from_statement module_name: (_) @wildcard (wildcard_import))
(import_statement name: (dotted_name . (identifier) @source @value @alias))
(import_statement name: (aliased_import name: (_) @source @value alias: (_) @alias))
`;

const PACKAGE_FILE = '__init__.py';

export const python: Language = {
  syntaxes: syntaxFor('py pyi pyw', { grammar: 'python', query }),
  sharing: 'files',
  hoists: true,
  reexportsImports: true,
  wildcardsRebind: true,
  runsClassBodies: true,
  constructorName: '__init__',
  isBuiltin: (name) => /^(object|str|bytes|int|dict|list|set|tuple|Exception)$/.test(name),
  resolve,
  submodule: (path, name, layout) =>
    basename(path) === PACKAGE_FILE ? moduleAt(join(dirname(path), name), layout) : undefined,
};

/** A folder is a package also without its own file. */
function moduleAt(path: string, layout: Layout): string | undefined {
  const own = join(path, PACKAGE_FILE);
  const file = [own, `${path}.py`, `${path}.pyi`].find((candidate) => layout.has(candidate));
  return file ?? (layout.folders.has(path) ? own : undefined);
}

function resolve(specifier: string, from: string, layout: Layout): Imported[] {
  const dots = /^\.*/.exec(specifier)?.[0].length ?? 0;
  const names = specifier.slice(dots).split('.');
  const under = (root: string): Imported[] => {
    const path = moduleAt(join(root, ...names), layout);
    return path ? [{ kind: 'file', path }] : [];
  };
  if (dots > 0) return under(join(from, ...Array(dots).fill('..')));

  // The search path is not known. Any folder that is no package may be on it, the nearest first.
  const roots = layout.once('python roots', () =>
    [...new Set([...layout.folders].flatMap((folder) => [folder, dirname(folder)]))].filter(
      (folder) => !layout.has(join(folder, PACKAGE_FILE)),
    ),
  );
  const fitting = layout.once(`python ${specifier}`, () => roots.filter((root) => under(root)[0]));
  const nearest = fitting.findLast((root) => from.startsWith(root + sep));
  if (nearest) return under(nearest);
  return fitting.length > 0 ? fitting.flatMap(under) : [{ kind: 'outside' }];
}
