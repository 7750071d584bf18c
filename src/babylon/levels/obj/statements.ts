import { LevelError } from '../level-file.ts';
import { decodeText, quote } from '../text.ts';

/** One line of an OBJ or MTL file. */
export interface Statement {
  line: number;
  keyword: string;
  /** The rest of the line, which is a name or a path for some keywords. */
  text: string;
}

const DECIMAL = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;
const LARGEST_FLOAT_32 = 3.4e38;

export function* statementsOf(bytes: Uint8Array): Generator<Statement> {
  const text = decodeText(bytes);
  let line = 0;
  let carried = '';
  for (const [row] of text.matchAll(/[^\r\n]*(?:\r\n|\r|\n|$)/g)) {
    line++;
    const whole = carried + row.trim();
    const continues = whole.endsWith('\\') && !whole.startsWith('#');
    carried = continues ? `${whole.slice(0, -1)} ` : '';
    if (continues || whole === '' || whole.startsWith('#')) continue;
    const [keyword] = whole.split(/\s/, 1);
    yield { line, keyword, text: whole.slice(keyword.length).trim() };
  }
}

/** The statement's words, up to any comment. */
export function wordsOf({ text }: Statement): string[] {
  return text.split('#', 1)[0].match(/\S+/g) ?? [];
}

export function numberIn(statement: Statement, word: string): number {
  const value = Number(word);
  if (DECIMAL.test(word) && Math.abs(value) < LARGEST_FLOAT_32) return value;
  const advice =
    DECIMAL.test(word.replace(',', '.')) && word.includes(',') ? '; decimals take a point, not a comma' : '';
  throw faultIn(statement, `the coordinate ${quote(word)} is not a number${advice}`);
}

export function faultIn({ line }: Statement, fault: string): LevelError {
  return new LevelError(`line ${line}: ${fault}`);
}
