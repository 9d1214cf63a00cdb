// A page that refuses a form, or that PHP broke off, mostly comes with the status 200.

/** The first two kinds are passed over, since what they hold is not on the screen. */
const CANDIDATE =
  /<(script|template|noscript)\b[\s\S]*?(?:<\/\1|$)|<!--[\s\S]*?(?:-->|$)|<(?:div|p|ul|span)\s(?=[^<>]{0,500}(?:error|danger))(?<attributes>[^<>]{0,1000})>|(?<php><b>(?:Fatal error|Parse error|Warning)<\/b>: {2})/gi;
const ERROR_CLASS =
  /\bclass=["']?(?:[\w -]{0,200}[ _-])?(?:errors?(?:list|note|[_-]?(?:message|explanation))?|alert-danger)(?![\w-])/i;
const HIDDEN = /hidden|\bhide\b|d-none|display:\s*none/i;
const TEXT = /\s{0,400}(?:<[a-z][^<>]{0,300}>\s{0,400}){0,4}[^\s<]/iy;

/** Whether it has a message that is styled as an error. */
export function showsError(page: string): boolean {
  for (const { 0: tag, index, groups: { attributes = '', php } = {} } of page.matchAll(CANDIDATE)) {
    TEXT.lastIndex = index + tag.length;
    if (php || (ERROR_CLASS.test(attributes) && !HIDDEN.test(attributes) && TEXT.test(page)))
      return true;
  }
  return false;
}
