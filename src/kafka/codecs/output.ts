/** Collects decompressed chunks, and throws as soon as they pass a limit. */
export class Output {
  private readonly chunks: Uint8Array[] = [];
  private size = 0;

  constructor(private readonly limit: number) {}

  get room(): number {
    return this.limit - this.size;
  }

  add(chunk: Uint8Array): void {
    if (chunk.length > this.room) throw new RangeError(`it expands to more than ${this.limit} bytes`);
    this.size += chunk.length;
    this.chunks.push(chunk);
  }

  bytes(): Buffer {
    return Buffer.concat(this.chunks);
  }
}
