const VOID = /^(area|base|br|col|embed|hr|img|input|link|meta|source|track|wbr)$/i;
const XML_ONLY =
  /<!\[CDATA\[((?:(?!<!\[CDATA\[|<\/script|<\/style).)*?)\]\]>|<([a-z][\w:-]*)(\s[^<>]*)?\/>/gis;

/** An HTML parser would take the rest of the page for the text of `<title/>`, and CDATA for a comment. */
export function htmlOfXhtml(xhtml: string): string {
  return xhtml.replace(XML_ONLY, (tag, data: string | undefined, name: string, attributes = '') => {
    if (data !== undefined) return data.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
    return VOID.test(name) ? tag : `<${name}${attributes}></${name}>`;
  });
}
