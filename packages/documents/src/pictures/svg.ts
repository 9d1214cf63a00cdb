import { readFileSync } from 'node:fs';
import { compileFunction } from 'node:vm';
import type * as Library from '@resvg/resvg-wasm';
import { DocumentError } from '../errors.ts';
import { isTrap, trapped, withMemoryLimit } from '../webassembly.ts';
import type { Drawing, Size } from './size.ts';

const FAMILY = 'DejaVu Sans';
const BEYOND_FONT =
  /(?![\p{sc=Latn}\p{sc=Grek}\p{sc=Cyrl}\p{sc=Armn}\p{sc=Geor}\p{sc=Hebr}\p{sc=Arab}\p{sc=Zyyy}])\p{L}/u;

interface Parts {
  library: (module: { exports: unknown }, exports: unknown) => void;
  wasm: object;
  font: Uint8Array;
}

let parts: Parts | undefined;

function load(): Parts {
  const code = readFileSync(new URL('index.js', import.meta.resolve('@resvg/resvg-wasm')));
  const wasm = readFileSync(new URL(import.meta.resolve('@resvg/resvg-wasm/index_bg.wasm')));
  // Left undefined, the last keeps the library from freeing objects later, in a crashed instance.
  const names = ['module', 'exports', 'FinalizationRegistry'];
  return {
    library: compileFunction(code.toString(), names) as Parts['library'],
    wasm: withMemoryLimit(wasm),
    font: readFileSync(new URL(import.meta.resolve('dejavu-fonts-ttf/ttf/DejaVuSans.ttf'))),
  };
}

/** The library keeps one instance, which a crash ruins, so each drawing gets a copy of its own. */
async function newRenderer({ library, wasm }: Parts): Promise<typeof Library.Resvg> {
  const module = { exports: {} as typeof Library };
  library(module, module.exports);
  await module.exports.initWasm(wasm);
  return module.exports.Resvg;
}

/** The renderer runs no script, and has no way to reach a file or the network. */
export async function drawSvg(
  bytes: Uint8Array,
  sizeFor: (natural: Size) => Size,
): Promise<Drawing> {
  parts ??= load();
  const Resvg = await newRenderer(parts);
  const font = { fontBuffers: [parts.font], defaultFontFamily: FAMILY };
  try {
    const source = withNamespace(Buffer.from(bytes).toString());
    const size = sizeFor(new Resvg(source));
    const mode = size.width >= size.height ? 'width' : 'height';
    const svg = new Resvg(source, { font, fitTo: { mode, value: size[mode] } });
    const { pixels, width, height } = svg.render();
    return { pixels: unmultiply(pixels), width, height, remarks: omissionsOf(source) };
  } catch (cause) {
    if (cause instanceof DocumentError) throw cause;
    if (isTrap(cause)) throw trapped(cause);
    throw new DocumentError(`The SVG cannot be drawn: ${(cause as Error).message}.`, { cause });
  }
}

/** An SVG copied out of a web page has none. */
function withNamespace(source: string): string {
  return source.replace(/<svg(?![^>]*\sxmlns\s*=)/, '<svg xmlns="http://www.w3.org/2000/svg"');
}

/** The renderer gives colours multiplied by their opacity. */
function unmultiply(pixels: Uint8Array): Uint8Array {
  for (let at = 3; at < pixels.length; at += 4) {
    const alpha = pixels[at] as number;
    if (alpha === 0 || alpha === 255) continue;
    for (let channel = at - 3; channel < at; channel++)
      pixels[channel] = Math.round(((pixels[channel] as number) * 255) / alpha);
  }
  return pixels;
}

function omissionsOf(source: string): string[] {
  const omissions = [
    /<(image|use)\s[^<>]*href\s*=\s*["'](?!data:|#)/.test(source) && 'files that it links to',
    source.includes('<foreignObject') && 'HTML inside it',
    BEYOND_FONT.test(source) && 'letters that the built-in font lacks',
  ].filter(Boolean);
  return omissions.length > 0 ? [`Not drawn: ${omissions.join('; ')}.`] : [];
}
