const MAX_RECORD_LENGTH = 2 ** 24;

/** One top-level object's text, or why it has none. `line` is where it starts. */
export type Piece = { readonly line: number } & ({ readonly json: string } | { readonly fault: string });

/** A whole string, a brace, or a line's end. A lone quote starts a string that this chunk or this line doesn't close. */
const TOKEN = /"[^"\\\n]*(?:\\.[^"\\\n]*)*"|["{}\n[\]]/g;

/**
 * Cuts a JSON array of objects, or a sequence of them, into its objects, and holds only one at a time.
 * In JSON Lines, a line that is cut short costs only itself.
 */
export class RecordSplitter {
  private pending = '';
  private scanned = 0;
  private depth = 0;
  private line = 1;
  private firstLine = 1;
  private array: 'none' | 'open' | 'closed' = 'none';

  *write(text: string, last = false): Generator<Piece> {
    const pending = this.pending + text;
    const tokens = new RegExp(TOKEN);
    tokens.lastIndex = this.scanned;
    let start = 0;
    let stop = pending.length;
    for (let match = tokens.exec(pending); match; match = tokens.exec(pending)) {
      const [token] = match;
      const undecided =
        token === '"' ? !pending.includes('\n', match.index) : token === '\n' && tokens.lastIndex === stop;
      if (undecided && !last) {
        stop = match.index;
        break;
      }
      if (token === '{' && this.depth++ === 0) [start, this.firstLine] = [match.index, this.line];
      else if (token === '}' && this.depth > 0 && --this.depth === 0) {
        yield { line: this.firstLine, json: pending.slice(start, tokens.lastIndex) };
      } else if (token === '\n') {
        this.line += 1;
        if (this.depth > 0 && this.array === 'none' && pending[tokens.lastIndex] === '{') yield this.abandon();
      } else if (this.depth === 0 && (token === '[' || token === ']')) this.array = token === '[' ? 'open' : 'closed';
    }
    const kept = this.depth > 0 ? start : stop;
    [this.pending, this.scanned] = [pending.slice(kept), stop - kept];
    if (this.pending.length > MAX_RECORD_LENGTH) {
      throw new Error(`the record at line ${this.firstLine} is over the limit of 16 MiB, or is never closed`);
    }
    if (last && this.depth > 0) yield this.abandon();
    else if (last && this.array === 'open') yield { line: this.line, fault: 'the array is cut short' };
  }

  private abandon(): Piece {
    this.depth = 0;
    return { line: this.firstLine, fault: 'the record is cut short' };
  }
}
