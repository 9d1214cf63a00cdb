// Extended attributes hold Finder tags on macOS, and access control lists on Linux. Node has no API
// for them, and a new file that is renamed over an old one has none of the old one's.

type Library = typeof import('@napi-rs/xattr');

/** A new file inherits this from its folder, though the old one may not have had it. */
const ACCESS_LIST = 'system.posix_acl_access';
/** The system works these out from a file's content or its maker, and any write would reset them. */
const SET_BY_SYSTEM = /^(security\.(capability|ima|evm)|com\.apple\.(provenance|macl|decmpfs))$/;

/**
 * On macOS and Windows, a file's access list and creation date cannot be given to its replacement,
 * so the file is written in place.
 */
export const WRITES_IN_PLACE: boolean = process.platform !== 'linux';

/** An optional dependency: Windows has no build of it, and Claude Desktop's bundle leaves it out. */
let library: Promise<Library | undefined> | undefined;

/** Gives `copy` the extended attributes of `source`. False if one of them could not be set. */
export async function copyAttributes(source: string, copy: string): Promise<boolean> {
  library ??= import('@napi-rs/xattr').catch(() => undefined);
  const xattr = await library;
  if (!xattr) return true;
  const wanted = namesOf(xattr, source);
  try {
    if (!wanted.includes(ACCESS_LIST) && namesOf(xattr, copy).includes(ACCESS_LIST))
      xattr.removeAttributeSync(copy, ACCESS_LIST);
    for (const name of wanted) {
      const value = xattr.getAttributeSync(source, name);
      if (value && !xattr.getAttributeSync(copy, name)?.equals(value))
        xattr.setAttributeSync(copy, name, value);
    }
    return true;
  } catch {
    return false;
  }
}

/** For `replaceFile`, which takes this error to mean that the file must be written in place. */
export async function keepAttributes(old: string, replacement: string): Promise<void> {
  if (await copyAttributes(old, replacement)) return;
  throw Object.assign(new Error(`The attributes of ${old} cannot be copied.`), { code: 'EPERM' });
}

function namesOf(xattr: Library, path: string): string[] {
  try {
    return xattr.listAttributesSync(path).filter((name) => !SET_BY_SYSTEM.test(name));
  } catch {
    return []; // Some disks have no extended attributes.
  }
}
