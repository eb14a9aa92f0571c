declare module "autodetect-decoder-stream" {
  import { Transform } from "node:stream";

  export default class Decoder extends Transform {
    constructor(options: { consumeSize: number; minConfidence: number; defaultEncoding: string });
  }
}
