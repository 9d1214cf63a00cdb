export { type HttpServer, listen } from './listen.ts';
export { serveHttp } from './serve.ts';
