declare module 'html-encoding-sniffer' {
  interface Hints {
    defaultEncoding: string;
  }
  export default function sniffEncoding(bytes: Uint8Array, hints: Hints): string;
}
