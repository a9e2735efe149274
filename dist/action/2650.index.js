"use strict";
exports.id = 2650;
exports.ids = [2650];
exports.modules = {

/***/ 2650:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   checkEvidence: () => (/* binding */ checkEvidence)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4296);
/* harmony import */ var _json_stream_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3153);


const HEAD_BYTES = 1024;
// A zip ends with a record of 22 bytes and a comment of up to 64 KiB.
const TAIL_BYTES = 66_000;
/** How a file of each kind starts, and what stands near the end of a whole one. */
const ENDINGS = [
    { start: 'PK\x03\x04', end: 'PK\x05\x06' },
    { start: '%PDF', end: '%%EOF' },
];
/** What stands near the start of each content. An NDJSON link serves a zip, so no bytes at all are not an empty log. */
const STARTS = { pdf: /%PDF/, binary: /[^]/, csv: /^/, ndjson: /^\s*\{.*"(?:action|timestamp)"/, cef: /^$|CEF:\d/ };
/** What no proxy's text or JSON has: a byte that is not text, or a row of column names. */
const LAYOUTS = {
    binary: /[^\s -~\x80-\xff]/,
    csv: /^$|^"?[\w -]+"?,"?\w/,
};
/** Every JSON report has one of these at its top. */
const REPORT_KEYS = ['report', 'bomFormat', 'spdxVersion', '@graph', 'runs'];
/**
 * Throws unless a download is what was asked for, and whole: a gateway can give a cut-off answer a length that fits.
 * A log must end its last line. A CSV file need not, so one that does not is taken when
 * `isRepeated`: it came at this size before. The layouts are not promised, so they count only where the answer
 * `mayBeProxys`.
 */
async function checkEvidence(source, content, isRepeated = false, mayBeProxys = false) {
    if (content === 'json') {
        let isReport = !mayBeProxys;
        const onMember = (key, depth) => void (isReport ||= depth === 1 && REPORT_KEYS.includes(key));
        await (0,_json_stream_js__WEBPACK_IMPORTED_MODULE_1__/* .visitJson */ .m)(source, 'the report', [], () => undefined, mayBeProxys ? onMember : undefined);
        if (!isReport)
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .FormatError */ .IF('The download is JSON, but no report.');
        return;
    }
    let head = '';
    let tail = Buffer.alloc(0);
    for await (const chunk of source) {
        if (head.length < HEAD_BYTES)
            head += Buffer.from(chunk.subarray(0, HEAD_BYTES)).toString('latin1');
        tail = Buffer.concat([tail, chunk.subarray(-TAIL_BYTES)]).subarray(-TAIL_BYTES);
    }
    // A line of a CEF log can start with a syslog priority, such as `<134>`.
    const isMessage = /^\s*(?:<(?!\d)|\{\s*"(?:error|message)")/.test(head);
    const isForeign = mayBeProxys && LAYOUTS[content]?.test(head) === false;
    if (isMessage || isForeign || !STARTS[content].test(head))
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .FormatError */ .IF('The download is an error page, or is empty.');
    const end = ENDINGS.find(({ start }) => head.startsWith(start))?.end;
    const endsLine = tail.at(-1) === 0x0a;
    const looksWhole = {
        csv: endsLine || isRepeated,
        ndjson: endsLine,
        cef: endsLine || head === '',
        pdf: true,
        binary: true,
    };
    const isWhole = end === undefined ? looksWhole[content] : tail.includes(end, 0, 'latin1');
    if (!isWhole)
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .FormatError */ .IF('The download is cut off.');
}


/***/ }),

/***/ 3153:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  m: () => (/* binding */ visitJson)
});

// EXTERNAL MODULE: ./node_modules/@exodus/bytes/fallback/encoding.api.js
var encoding_api = __webpack_require__(7775);
// EXTERNAL MODULE: external "node:buffer"
var external_node_buffer_ = __webpack_require__(4573);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
// EXTERNAL MODULE: ./src/core/errors.ts
var errors = __webpack_require__(4296);
;// CONCATENATED MODULE: ./src/formats/json-scanner.ts
const [QUOTE, BACKSLASH, COMMA, SPACE] = [0x22, 0x5c, 0x2c, 0x20];
/** With this bit set, `[` reads as `{`, and `]` as `}`. */
const [CURLY, OPENING, CLOSING] = [0x20, 0x7b, 0x7d];
/** Finds where one JSON value ends, across chunks. It checks no syntax: that is left to `JSON.parse`. */
class ValueScanner {
    /** How deep the value nests. */
    deepest = 0;
    /** Its brackets, commas and strings, which tell how much memory it would take. */
    parts = 0;
    depth = 0;
    isInString = false;
    /** One, where a chunk has ended in a backslash. */
    escaped = 0;
    /** The offset after the value's last byte, or -1 when it goes on. */
    scan(bytes, from) {
        const { length } = bytes;
        let { depth, deepest, parts, isInString } = this;
        let at = from + this.escaped;
        let end = -1;
        while (at < length && end < 0) {
            if (isInString) {
                let byte = 0;
                while (at < length && (byte = bytes[at++]) !== QUOTE)
                    if (byte === BACKSLASH)
                        at++;
                isInString = byte !== QUOTE;
                if (!isInString && depth === 0)
                    end = at;
                continue;
            }
            let byte = bytes[at];
            if (depth > 0)
                while (byte === SPACE && at + 1 < length)
                    byte = bytes[++at];
            if (byte === QUOTE) {
                isInString = true;
                parts++;
            }
            else if ((byte | CURLY) === OPENING) {
                if (++depth > deepest)
                    deepest = depth;
                parts += 2;
            }
            else if (depth === 0) {
                // A number or a word ends before what follows it.
                if (byte <= SPACE || byte === COMMA || (byte | CURLY) === CLOSING)
                    end = at;
            }
            else if ((byte | CURLY) === CLOSING) {
                if (--depth === 0)
                    end = at + 1;
            }
            else if (byte === COMMA)
                parts++;
            at++;
        }
        this.depth = depth;
        this.deepest = deepest;
        this.parts = parts;
        this.isInString = isInString;
        this.escaped = Math.max(0, at - length);
        return end;
    }
}

;// CONCATENATED MODULE: ./src/formats/json-stream.ts





/** Real reports nest about ten deep. */
const MAX_JSON_DEPTH = 200;
/** The longest string in a real report has a few hundred bytes. In an SBOM it can be a licence's text. */
const MAX_JSON_STRING_BYTES = 16 << 20;
/** A value that is kept is whole in memory. This is enough for a rule that names a million files. */
const MAX_JSON_VALUE_TOKENS = 2_500_000;
const MAX_JSON_VALUE_TEXT = 64 << 20;
class Splitter {
    what;
    paths;
    visit;
    onMember;
    levels = [];
    expected = 'value';
    piece = null;
    constructor(what, paths, visit, onMember) {
        this.what = what;
        this.paths = paths;
        this.visit = visit;
        this.onMember = onMember;
    }
    get isWhole() {
        return this.expected === 'nothing';
    }
    write(bytes) {
        let at = this.piece ? this.extend(this.piece, bytes, 0) : 0;
        while (at < bytes.length) {
            const mark = String.fromCharCode(bytes[at]);
            at = mark === ' ' || mark === '\n' || mark === '\r' || mark === '\t' ? at + 1 : this.step(mark, bytes, at);
        }
    }
    /** Reads what starts with `mark`, and gives the offset after it. */
    step(mark, bytes, at) {
        const { expected } = this;
        const level = this.levels.at(-1);
        const mayClose = level && (expected === 'comma' || level.count === 0);
        if (mayClose && mark === (level.isList ? ']' : '}')) {
            this.levels.pop();
            this.endValue();
        }
        else if (expected === 'value')
            return this.startValue(mark, bytes, at);
        else if (expected === 'key' && mark === '"')
            return this.extend(newPiece('key', false), bytes, at);
        else if (expected === 'colon' && mark === ':')
            this.expected = 'value';
        else if (expected === 'comma' && mark === ',')
            this.expected = level?.isList ? 'value' : 'key';
        else
            throw this.malformed();
        return at + 1;
    }
    startValue(mark, bytes, at) {
        const depth = this.levels.length;
        const level = this.levels.at(-1);
        if (level?.isList)
            level.key = `${level.count++}`;
        else if (level)
            this.onMember?.(level.key, depth, mark === '[' || mark === 'n');
        const paths = level?.paths.filter((path) => path[depth - 1] === '*' || path[depth - 1] === level.key) ?? this.paths;
        const isKept = paths.some((path) => path.length === depth);
        const isNested = mark === '[' || mark === '{';
        if (isKept || !isNested)
            return this.extend(newPiece(isKept ? 'kept' : 'dropped', isNested), bytes, at);
        // What nobody wants is checked in one go where the chunk holds all of it, and else part by part.
        if (paths.length === 0 && depth > 0) {
            const piece = newPiece('dropped', true);
            const end = piece.scanner.scan(bytes, at);
            if (end >= 0) {
                this.take(piece, bytes.subarray(at, end), true);
                return end;
            }
        }
        this.limitDepth(1);
        this.levels.push({ isList: mark === '[', key: '', count: 0, paths });
        this.expected = mark === '[' ? 'value' : 'key';
        return at + 1;
    }
    extend(piece, bytes, from) {
        const end = piece.scanner.scan(bytes, from);
        this.take(piece, bytes.subarray(from, end < 0 ? undefined : end), end >= 0);
        return end < 0 ? bytes.length : end;
    }
    take(piece, bytes, isLast) {
        const { role, isNested, scanner, chunks } = piece;
        piece.size += bytes.length;
        this.limitDepth(scanner.deepest);
        if (!isNested && piece.size > MAX_JSON_STRING_BYTES)
            throw new errors/* FormatError */.IF(`In ${this.what}, a single value is longer than ${MAX_JSON_STRING_BYTES >> 20} MiB.`);
        if (role === 'kept' && (scanner.parts > MAX_JSON_VALUE_TOKENS || piece.size > MAX_JSON_VALUE_TEXT)) {
            const limits = `${MAX_JSON_VALUE_TOKENS} parts or ${MAX_JSON_VALUE_TEXT >> 20} MiB`;
            throw new errors/* FormatError */.IF(`In ${this.what}, one entry has more than ${limits}.`);
        }
        this.piece = isLast ? null : piece;
        if (!isLast)
            return void chunks.push(bytes);
        const value = this.parse(chunks.length === 0 ? bytes : Buffer.concat([...chunks, bytes]));
        const level = this.levels.at(-1);
        if (role === 'key' && level) {
            level.key = value;
            level.count++;
            this.expected = 'colon';
            return;
        }
        if (role === 'kept')
            this.visit(this.levels.map(({ key }) => key), value);
        this.endValue();
    }
    parse(bytes) {
        try {
            if ((0,external_node_buffer_.isUtf8)(bytes))
                return JSON.parse(bytes.toString());
        }
        catch {
            // The parser's own message quotes the text, which can be a secret.
        }
        throw this.malformed();
    }
    endValue() {
        this.expected = this.levels.length === 0 ? 'nothing' : 'comma';
    }
    limitDepth(more) {
        if (this.levels.length + more > MAX_JSON_DEPTH)
            throw new errors/* FormatError */.IF(`In ${this.what}, values nest more than ${MAX_JSON_DEPTH} deep.`);
    }
    malformed() {
        const cause = this.isWhole
            ? 'Something follows its end.'
            : 'It is damaged, or in another encoding. In that case, save it as UTF-8.';
        return new errors/* FormatError */.IF(`Could not read ${this.what}: it is not valid JSON. ${cause}`);
    }
}
function newPiece(role, isNested) {
    return { role, isNested, scanner: new ValueScanner(), chunks: [], size: 0 };
}
/** Without a byte-order mark. */
async function* asUtf8(source) {
    let start = Buffer.alloc(0);
    let decoder;
    for await (const chunk of source) {
        let bytes = Buffer.from(chunk.buffer, chunk.byteOffset, chunk.length);
        if (start) {
            bytes = start = Buffer.concat([start, bytes]);
            if (bytes.length < 3)
                continue;
            start = null;
            const encoding = (0,encoding_api/* getBOMEncoding */.s)(bytes);
            if (encoding === 'utf-8')
                bytes = bytes.subarray(3);
            else if (encoding)
                decoder = new external_node_util_.TextDecoder(encoding);
        }
        yield decoder ? Buffer.from(decoder.decode(bytes, { stream: true })) : bytes;
    }
    yield start ?? Buffer.from(decoder?.decode() ?? '');
}
/**
 * Calls `visit` with each value at one of the paths (such as `$.report.diff.*`), and keeps nothing else in memory.
 * Throws unless the source is one whole JSON document.
 */
async function visitJson(source, what, paths, visit, onMember) {
    const splitter = new Splitter(what, paths.map((path) => path.split('.').slice(1)), visit, onMember);
    for await (const chunk of asUtf8(source))
        splitter.write(chunk);
    if (!splitter.isWhole)
        throw new errors/* FormatError */.IF(`Could not read ${what}: it is empty or cut off.`);
}


/***/ }),

/***/ 7775:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ fromSource),
/* harmony export */   s: () => (/* binding */ getBOMEncoding)
/* harmony export */ });
// TODO: make this more strict against Symbol.toStringTag
// Is not very significant though, anything faking Symbol.toStringTag could as well override
// prototypes, which is not something we protect against

function isAnyArrayBuffer(x) {
  if (x instanceof ArrayBuffer) return true
  if (globalThis.SharedArrayBuffer && x instanceof SharedArrayBuffer) return true
  if (!x || typeof x.byteLength !== 'number') return false
  const s = Object.prototype.toString.call(x)
  return s === '[object ArrayBuffer]' || s === '[object SharedArrayBuffer]'
}

function fromSource(x) {
  if (x instanceof Uint8Array) return x
  if (ArrayBuffer.isView(x)) return new Uint8Array(x.buffer, x.byteOffset, x.byteLength)
  if (isAnyArrayBuffer(x)) {
    if ('detached' in x) return x.detached === true ? new Uint8Array() : new Uint8Array(x)
    // Old engines without .detached, try-catch
    try {
      return new Uint8Array(x)
    } catch {
      return new Uint8Array()
    }
  }

  throw new TypeError('Argument must be a SharedArrayBuffer, ArrayBuffer or ArrayBufferView')
}

// Warning: unlike whatwg-encoding, returns lowercased labels
// Those are case-insensitive and that's how TextDecoder encoding getter normalizes them
function getBOMEncoding(input) {
  const u8 = fromSource(input) // asserts
  if (u8.length >= 3 && u8[0] === 0xef && u8[1] === 0xbb && u8[2] === 0xbf) return 'utf-8'
  if (u8.length < 2) return null
  if (u8[0] === 0xff && u8[1] === 0xfe) return 'utf-16le'
  if (u8[0] === 0xfe && u8[1] === 0xff) return 'utf-16be'
  return null
}


/***/ })

};
;