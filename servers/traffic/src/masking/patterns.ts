// Each repeat is bounded, or cannot fail, so that no body makes a search slow.

/** What is a credential wherever it stands. */
export const SHAPES: RegExp[] = [
  // A JWT.
  /(?<![\w-])eyJ[\w-]{8,}\.[\w-]*\.[\w.-]*/g,
  // The keys of well-known services.
  /(?<![\w-])(?:[sr]k[-_]|gh[oprsu]_|github_pat_|glpat-|xox[a-z]-|whsec_|npm_|AKIA|AIza)(?=[\w-]{0,200}[\dA-Z])[\w-]{16,}/g,
  // A long random word. A form's boundary is one too, and starts with dashes.
  /(?<![\w-])(?!--)(?=[\w-]{0,60}[a-z][A-Z][A-Z\d])(?=[\w-]{0,60}\d[a-zA-Z]{1,9}\d)[\w-]{32,}/g,
  // Hex is mostly an id or a hash, but not in a link that signs someone in.
  /(?<=\/)(?=[\w-]{0,40}\d)[\w-]{20,}(?![\w.-])(?<=\/[\w-]{0,20}(?:reset|verif|confirm|activat|invit|magic|token|unsubscribe)[\w-]{0,20}(?:\/[\w-]{1,500}){1,2})/gi,
  /(?<=\bBearer )(?=[\w.~+/-]{0,99}\d)[\w.~+/=-]{8,}/g,
  // The password in an address.
  /(?<=:\/\/[^\s/:@"]{0,200}:)[^\s/@"]{1,500}(?=@)/g,
  /-----BEGIN [A-Z ]{0,30}PRIVATE KEY-----[\w\s+/=\\]*/g,
];

/** A name that stands as data, with its value nearby. */
export const NAMED_VALUES: RegExp[] = [
  // Pydantic's report of a field.
  /"(?<name>[\w-]{2,80})"\s*\][^{}]{0,300}?"input":\s*"(?<value>(?:[^"\\]|\\.){1,9000})/dg,
  // A list of pairs, as a map or headers become in JSON.
  /\[(?<=(?:\[|\],)\s{0,40}\[)\s{0,40}\\*"(?<name>[^"\\]{2,80})\\*",\s{0,40}\\*"(?<value>(?:[^"\\]|\\[^"]|\\"(?!\s{0,40}[,\]])){1,9000})\\*"\s{0,40}\]/dg,
  // The same in Python.
  /\((?<=(?:\[|\),)\s{0,40}\()b?'(?<name>[^'\\]{2,80})',\s{0,40}b?(?<quote>['"])(?<value>[^\n]{1,2000}?)\k<quote>\)/dg,
  /<textarea\b[^<>]{0,500}?\sname=["']?(?<name>[^"'\s>]{2,80})[^<>]{0,500}>(?<value>[^<]{1,20000})/dgi,
  // A form with files.
  /; name="(?<name>[^"\r\n]{1,80})"[^\r\n]{0,500}\r?\n(?:[^\r\n]{1,500}\r?\n){0,4}\r?\n(?<value>[^\r\n]*(?:\r?\n(?!--)[^\r\n]*){0,200})/dg,
  // XML.
  /<(?:\w{1,20}:)?(?<name>[\w-]{2,80})(?: [^<>]{0,300})?>(?:<!\[CDATA\[)?(?<value>(?<=CDATA\[)[^\]]{1,20000}|[^<]{1,20000}(?=<\/))/dg,
  // XML with the name in an element before the value, as in XML-RPC and property lists.
  /<(?:\w{1,20}:)?(?:name|key)>(?<name>[^<>]{2,80})<\/[\w:]{3,25}>(?:\s{0,200}<(?:\w{1,20}:)?(?:value|string|int|integer|i4|data|base64)(?: [^<>]{0,300})?>){1,2}(?:<!\[CDATA\[)?(?<value>(?<=CDATA\[)[^\]]{1,20000}|[^<]{1,20000}(?=<\/))/dgi,
  // The same with the name in an attribute.
  /<(?:\w{1,20}:)?(?:param|parameter|property|entry|field|setting|add) (?:name|key)=\\?["'](?<name>[^"'\\]{2,80})\\?["'](?:[^<>]{0,300}?\svalue=\\?(?<quote>["'])|[^<>]{0,300}(?<!\/)>)(?<value>(?<=>)[^<]{1,20000}(?=<\/)|(?<!>)[^<]{0,9000}?(?=\\?\k<quote>))/dgi,
  // A row or a definition, as on a debugging page, where Python puts the value in quotes.
  /(?<=>\s{0,40})(?<name>[\w$.[\]'-]{2,80}(?: [\w-]{1,20}){0,3}):?\s{0,40}<\/(?:t[dh]|dt)>\s{0,200}(?=<[td]d[^<>]{0,200}>\s{0,200}(?:<\w[^<>]{0,200}>){0,3}(?<quote>&#x27;|&quot;|'|)(?<value>[^<]{1,9000}?)\k<quote>\s{0,40}<)/dg,
  // PHP's serialize.
  /s:\d{1,3}:\\*"(?<name>[^"]{2,80}?)\\*";(?=(?:i:|s:[1-9]\d{0,3}:\\*")(?<value>(?<=i:)\d+|[^\n]{1,9999}?(?=\\*";(?:[si]:\d|\}))))/dg,
  // PHP's var_dump.
  /\["(?<name>[^"]{2,80})"[^\]]{0,80}\]=>\s{0,80}string\(\d+\) "(?<value>[^\n]{1,9000})"/dg,
];
