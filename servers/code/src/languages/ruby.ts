import { type Language, syntaxFor } from './language.ts';

const NAME = '[(constant) @name (scope_resolution scope: (_) @owner name: (_) @name)]';
const IS_RECORD = '(#match? @_record "^(Struct[.]new|Data[.]define)")';

const query = `
[(identifier) (constant)] @use
(call receiver: (_)? @receiver method: [(identifier) (constant)] @use) @call
((call receiver: (_) @inner method: (identifier) @_new) @new (#eq? @_new "new"))
(scope_resolution scope: (_) @receiver name: (_) @use) @same
; A symbol often names a method that a framework will call.
(_ (simple_symbol) @use) @receiver
; An instance variable is what the attribute of its name reads and writes.
[(hash_key_symbol) (instance_variable)] @key
(self) @self
(super) @inherited
((call !receiver method: (identifier) @self @nameless) (#eq? @self "new"))
((body_statement (identifier) @self @nameless) (#eq? @self "new"))
((call receiver: (self) @nameless method: (identifier) @_new) (#eq? @_new "new"))
[(assignment left: (call method: (_) @short)) (operator_assignment left: (call method: (_) @short @guess))]
(setter (identifier) @nothing)
(nil) @nothing

[(block) (do_block) (lambda)] @closure
[(method name: (_) @name) (singleton_method name: (_) @name) (alias name: (_) @name)] @function
[(singleton_method name: (_) @static) (singleton_class (body_statement (method name: (_) @static)))]
[(class name: ${NAME}) (module name: ${NAME})] @class
(class name: [(constant) @class (scope_resolution name: (_) @class)] superclass: (superclass (_) @base))
(_ name: (constant) @class body: (body_statement (call !receiver method: (identifier) @_mixin
  arguments: (argument_list (_) @base))) (#any-of? @_mixin "include" "extend" "prepend"))
((call !receiver method: (identifier) @_attribute arguments: (argument_list (simple_symbol) @function))
  (#match? @_attribute "^attr_(reader|writer|accessor)$"))
((call !receiver method: (identifier) @_define arguments: (argument_list . (simple_symbol) @name)) @function
  (#any-of? @_define "alias_method" "define_method"))
(superclass (call receiver: (constant) @_record arguments: (argument_list (simple_symbol) @function))
  (#any-of? @_record "Struct" "Data"))
((assignment left: (constant) @name right: (call) @_record) @class ${IS_RECORD})
(assignment left: (constant) right: (call arguments: (argument_list (simple_symbol) @function)) @_record ${IS_RECORD})
; As in "has_many :orders" and "def_delegators :@list, :size".
(_ name: [(constant) (scope_resolution)] body: (body_statement (call !receiver method: (_) @_call
  arguments: (argument_list (simple_symbol) @generator)))
  (#not-match? @_call "^(private|protected|public|module_function|alias_method|autoload|undef_method)"))
((call method: (identifier) @_call arguments: (argument_list . (_) @generator))
  (#match? @_call "^(define_(singleton_)?method|const_set|(class|module)_eval)$"))

(assignment left: [(identifier) (constant)] @name right: (_) @value) @variable
[(left_assignment_list (identifier) @variable) (operator_assignment left: (identifier) @variable)
  (exception_variable (_) @variable) (for pattern: (identifier) @variable)]
[(method_parameters (identifier) @parameter) (block_parameters (identifier) @parameter)
  (lambda_parameters (identifier) @parameter) (destructured_parameter (identifier) @parameter)]
[(optional_parameter name: (_) @name) (keyword_parameter name: (_) @name) (splat_parameter name: (_) @name)
  (hash_splat_parameter name: (_) @name) (block_parameter name: (_) @name)] @parameter
`;

export const ruby: Language = {
  syntaxes: syntaxFor('rb rake gemspec', { grammar: 'ruby', query }),
  sharing: 'namespaces',
  hasImplicitThis: true,
  hoists: true,
  callsSkipVariables: true,
  callsWithoutBrackets: true,
  suffix: '=',
  constructorName: 'initialize',
  factoryName: 'new',
  isBuiltin: (name) => /^(File|Dir|Time|Math|String|Array|Hash|ENV)$/.test(name),
};
