declare module 'html-encoding-sniffer' {
  interface Hints {
    xml: boolean;
    transportLayerEncodingLabel: string | undefined;
    defaultEncoding: string;
  }
  export default function sniffEncoding(bytes: Uint8Array, hints: Hints): string;
}
