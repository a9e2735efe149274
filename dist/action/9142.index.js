"use strict";
exports.id = 9142;
exports.ids = [9142];
exports.modules = {

/***/ 6761:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Aw: () => (/* binding */ toRule),
/* harmony export */   ZJ: () => (/* binding */ toAdvisory),
/* harmony export */   h$: () => (/* binding */ WireViolation),
/* harmony export */   iR: () => (/* binding */ readFullReport),
/* harmony export */   wu: () => (/* binding */ WireVulnerability),
/* harmony export */   xI: () => (/* binding */ FullReportBuilder),
/* harmony export */   y_: () => (/* binding */ FULL_REPORT_PATHS),
/* harmony export */   zi: () => (/* binding */ MAX_REPORT_ENTRIES)
/* harmony export */ });
/* harmony import */ var valibot__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(7934);
/* harmony import */ var _core_dates_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(194);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4296);
/* harmony import */ var _core_gate_severity_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1164);
/* harmony import */ var _core_maps_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(1128);
/* harmony import */ var _core_model_finding_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9440);
/* harmony import */ var _core_model_purl_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3172);
/* harmony import */ var _core_model_status_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(9599);
/* harmony import */ var _json_stream_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3153);
/* harmony import */ var _wire_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8807);











const WHAT = 'the full report';
/** Far above the largest report known, which lists under a thousand files. */
const MAX_REPORT_ENTRIES = 1_000_000;
const References = valibot__WEBPACK_IMPORTED_MODULE_7__/* .nullish */ .cl6(valibot__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({ component: _wire_js__WEBPACK_IMPORTED_MODULE_6__/* .Texts */ .NT }), {});
const Identity = valibot__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({
    product: _wire_js__WEBPACK_IMPORTED_MODULE_6__/* .OptionalName */ .qb,
    version: _wire_js__WEBPACK_IMPORTED_MODULE_6__/* .OptionalName */ .qb,
    purl: _wire_js__WEBPACK_IMPORTED_MODULE_6__/* .OptionalName */ .qb,
    dependencies: _wire_js__WEBPACK_IMPORTED_MODULE_6__/* .Texts */ .NT,
    classification: _wire_js__WEBPACK_IMPORTED_MODULE_6__/* .Classification */ .Jq,
    vulnerabilities: valibot__WEBPACK_IMPORTED_MODULE_7__/* .nullish */ .cl6(valibot__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({ active: _wire_js__WEBPACK_IMPORTED_MODULE_6__/* .Names */ .fS, triaged: _wire_js__WEBPACK_IMPORTED_MODULE_6__/* .Names */ .fS }), {}),
});
const WireDependency = valibot__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({ ...Identity.entries, scenario: valibot__WEBPACK_IMPORTED_MODULE_7__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_7__/* .unknown */ .L5J()) });
const WireComponent = valibot__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({
    ..._wire_js__WEBPACK_IMPORTED_MODULE_6__/* .WireFile */ .yd.entries,
    identity: valibot__WEBPACK_IMPORTED_MODULE_7__/* .nullish */ .cl6(Identity, {}),
    quality: valibot__WEBPACK_IMPORTED_MODULE_7__/* .nullish */ .cl6(valibot__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({ status: _wire_js__WEBPACK_IMPORTED_MODULE_6__/* .Text */ .EY }), {}),
});
const WireViolation = valibot__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({
    rule_id: _wire_js__WEBPACK_IMPORTED_MODULE_6__/* .Name */ .SX,
    category: _wire_js__WEBPACK_IMPORTED_MODULE_6__/* .Text */ .EY,
    status: _wire_js__WEBPACK_IMPORTED_MODULE_6__/* .Text */ .EY,
    severity: _wire_js__WEBPACK_IMPORTED_MODULE_6__/* .Text */ .EY,
    effort: _wire_js__WEBPACK_IMPORTED_MODULE_6__/* .Prose */ .s7,
    priority: valibot__WEBPACK_IMPORTED_MODULE_7__/* .nullish */ .cl6(valibot__WEBPACK_IMPORTED_MODULE_7__/* .number */ .aig(), null),
    description: _wire_js__WEBPACK_IMPORTED_MODULE_6__/* .Prose */ .s7,
    references: References,
    statistics: valibot__WEBPACK_IMPORTED_MODULE_7__/* .nullish */ .cl6(valibot__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({ exclusions: _wire_js__WEBPACK_IMPORTED_MODULE_6__/* .Count */ .y_ }), {}),
});
/** The Portal writes the score as text and the version as a number; the Community API does the reverse. */
const Figure = valibot__WEBPACK_IMPORTED_MODULE_7__/* .pipe */ .FsL(valibot__WEBPACK_IMPORTED_MODULE_7__/* .nullish */ .cl6(valibot__WEBPACK_IMPORTED_MODULE_7__/* .union */ .KCZ([valibot__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(), valibot__WEBPACK_IMPORTED_MODULE_7__/* .number */ .aig()]), ''), valibot__WEBPACK_IMPORTED_MODULE_7__/* .transform */ .pdi((figure) => (Number.isFinite(parseFloat(`${figure}`)) ? parseFloat(`${figure}`) : null)));
const WireVulnerability = valibot__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({
    name: _wire_js__WEBPACK_IMPORTED_MODULE_6__/* .Prose */ .s7,
    summary: _wire_js__WEBPACK_IMPORTED_MODULE_6__/* .Prose */ .s7,
    cvss: valibot__WEBPACK_IMPORTED_MODULE_7__/* .nullish */ .cl6(valibot__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({ baseScore: Figure, version: Figure }), {}),
    exploit: _wire_js__WEBPACK_IMPORTED_MODULE_6__/* .Texts */ .NT,
    violations: valibot__WEBPACK_IMPORTED_MODULE_7__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_7__/* .nullable */ .mee(valibot__WEBPACK_IMPORTED_MODULE_7__/* .array */ .YOg(valibot__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP()), [])),
});
const WireSecret = valibot__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({
    service: _wire_js__WEBPACK_IMPORTED_MODULE_6__/* .Text */ .EY,
    evidence: (0,_wire_js__WEBPACK_IMPORTED_MODULE_6__/* .listOf */ .c3)(valibot__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({ rule_id: _wire_js__WEBPACK_IMPORTED_MODULE_6__/* .Text */ .EY, references: References, line_number: valibot__WEBPACK_IMPORTED_MODULE_7__/* .nullish */ .cl6(valibot__WEBPACK_IMPORTED_MODULE_7__/* .number */ .aig()), secret: _wire_js__WEBPACK_IMPORTED_MODULE_6__/* .Text */ .EY })),
});
const Problems = valibot__WEBPACK_IMPORTED_MODULE_7__/* .nullish */ .cl6(valibot__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({ path: valibot__WEBPACK_IMPORTED_MODULE_7__/* .nullish */ .cl6(valibot__WEBPACK_IMPORTED_MODULE_7__/* .record */ .g1P(_wire_js__WEBPACK_IMPORTED_MODULE_6__/* .Name */ .SX, valibot__WEBPACK_IMPORTED_MODULE_7__/* .unknown */ .L5J()), {}) }), {});
const Info = valibot__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({
    file: WireComponent,
    statistics: _wire_js__WEBPACK_IMPORTED_MODULE_6__/* .WireStatistics */ .$E,
    unpacking: valibot__WEBPACK_IMPORTED_MODULE_7__/* .nullish */ .cl6(valibot__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({ errors: Problems }), {}),
});
const ENVELOPE_PATHS = ['$.timestamp', '$.version', '$.catalogue', '$.report.info'];
const SECTIONS = ['components', 'dependencies', 'violations', 'vulnerabilities', 'secrets'];
const FULL_REPORT_PATHS = [
    ...ENVELOPE_PATHS,
    '$.report.metadata.assessments',
    '$.report.metadata.cryptography.materials.*.type',
    ...SECTIONS.map((section) => `$.report.metadata.${section}.*`),
];
const NONE = [];
/** Builds a `Report` from the pieces of an `rl-json` as they stream by. Key material is never among them. */
class FullReportBuilder {
    head = new Map();
    rules = new Map();
    files = new Map();
    dependencies = new Map();
    advisories = new Map();
    secrets = [];
    ids = new Map();
    holdsPrivateKey = false;
    entries = 0;
    get isRecognised() {
        return this.head.has('assessments') || this.entries > 0;
    }
    add(path, value) {
        const [, , section, key = ''] = path;
        if (path.length < 4)
            return void this.head.set(path.at(-1) ?? '', value);
        if (++this.entries > MAX_REPORT_ENTRIES)
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .FormatError */ .IF(`The report has over ${MAX_REPORT_ENTRIES} entries.`);
        const what = `the ${section} of ${WHAT}`;
        if (section === 'components')
            this.files.set(key, this.sharingIds(toFile((0,_wire_js__WEBPACK_IMPORTED_MODULE_6__/* .parseWire */ .nH)(WireComponent, value, what))));
        else if (section === 'dependencies')
            this.dependencies.set(key, toDependency((0,_wire_js__WEBPACK_IMPORTED_MODULE_6__/* .parseWire */ .nH)(WireDependency, value, what)));
        else if (section === 'violations')
            this.addRule(toRule((0,_wire_js__WEBPACK_IMPORTED_MODULE_6__/* .parseWire */ .nH)(WireViolation, value, what)));
        else if (section === 'vulnerabilities')
            this.advisories.set((0,_wire_js__WEBPACK_IMPORTED_MODULE_6__/* .parseWire */ .nH)(_wire_js__WEBPACK_IMPORTED_MODULE_6__/* .Name */ .SX, key, what), toAdvisory((0,_wire_js__WEBPACK_IMPORTED_MODULE_6__/* .parseWire */ .nH)(WireVulnerability, value, what)));
        else if (section === 'secrets')
            this.addSecret((0,_wire_js__WEBPACK_IMPORTED_MODULE_6__/* .parseWire */ .nH)(WireSecret, value, what));
        else
            this.holdsPrivateKey ||= typeof value === 'string' && /private|secret/i.test(value);
    }
    /** Each copy of a package repeats its advisories' ids. */
    sharingIds(file) {
        if (file.active.length > 0)
            file.active = file.active.map((id) => (0,_core_maps_js__WEBPACK_IMPORTED_MODULE_8__/* .remember */ .k)(this.ids, id, () => id));
        return file;
    }
    addRule(rule) {
        const earlier = this.rules.get(rule.id);
        const fileIds = earlier?.fileIds ?? [];
        for (const id of rule.fileIds)
            fileIds.push(id);
        this.rules.set(rule.id, { ...rule, fileIds, status: (0,_core_model_status_js__WEBPACK_IMPORTED_MODULE_9__/* .worstStatus */ .A4)([rule.status, earlier?.status ?? 'pass']) });
    }
    addSecret({ service, evidence }) {
        for (const { rule_id: rule, references, line_number: line, secret } of evidence) {
            this.secrets.push({ rule, fileIds: references.component, mark: `${service}\n${secret}`, line: line ?? null });
            this.holdsPrivateKey ||= /private.?key/i.test(service);
        }
    }
    finish() {
        const { head, rules, files, dependencies, advisories, secrets, holdsPrivateKey } = this;
        if (!this.isRecognised)
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .FormatError */ .IF(`The file is not ${WHAT}: it has no \`report.metadata\`.`);
        const { file, statistics, unpacking } = (0,_wire_js__WEBPACK_IMPORTED_MODULE_6__/* .parseWire */ .nH)(Info, head.get('info'), `the info of ${WHAT}`);
        for (const rule of rules.values())
            rule.fileIds = [...new Set(rule.fileIds)];
        const timestamp = head.get('timestamp');
        return {
            artifact: { name: file.name, size: file.size, sha256: file.hashes, malicious: toFile(file).malicious },
            engine: describeEngine(head.get('version'), head.get('catalogue')),
            timestamp: typeof timestamp === 'string' ? (0,_core_dates_js__WEBPACK_IMPORTED_MODULE_0__/* .momentOrNull */ .Vc)(timestamp) : null,
            status: _wire_js__WEBPACK_IMPORTED_MODULE_6__/* .toStatus */ .mf(statistics.quality.status, 'the artifact'),
            assessments: _wire_js__WEBPACK_IMPORTED_MODULE_6__/* .toAssessments */ .lN((0,_wire_js__WEBPACK_IMPORTED_MODULE_6__/* .parseWire */ .nH)(_wire_js__WEBPACK_IMPORTED_MODULE_6__/* .WireAssessments */ .L6, head.get('assessments'), WHAT)),
            unexamined: _wire_js__WEBPACK_IMPORTED_MODULE_6__/* .toUnexamined */ .q9(statistics, Object.keys(unpacking.errors.path)),
            ...{ rules, files, dependencies, advisories, secrets, holdsPrivateKey },
        };
    }
}
/** Reads `rl-json` as a stream. */
async function readFullReport(source) {
    const builder = new FullReportBuilder();
    await (0,_json_stream_js__WEBPACK_IMPORTED_MODULE_5__/* .visitJson */ .m)(source, WHAT, FULL_REPORT_PATHS, (path, value) => builder.add(path, value));
    return builder.finish();
}
/** Such as `5.5.1.197, catalogue 6`. A part of an unknown shape stays in, since it still tells two engines apart. */
function describeEngine(version, catalogue) {
    const [engine, rules] = [version, catalogue].map((part) => typeof part === 'string' ? part : JSON.stringify(part ?? undefined));
    return [engine, rules && `catalogue ${rules}`].filter(Boolean).join(', ');
}
function toComponent({ product, version, purl }) {
    if (product === '' && purl === '')
        return null;
    const stated = version.toLowerCase() === 'generic' ? '' : version;
    if (product !== '' && stated !== '')
        return { name: product, version: stated, purl };
    const parsed = (0,_core_model_purl_js__WEBPACK_IMPORTED_MODULE_4__/* .parsePurl */ .$l)(purl);
    return { name: product || (parsed?.name ?? purl), version: stated || (parsed?.version ?? ''), purl };
}
function toSoftware(identity) {
    const { active, triaged } = identity.vulnerabilities;
    return {
        component: toComponent(identity),
        active: active.length > 0 ? active : NONE,
        triaged: triaged.length > 0 ? triaged : NONE,
        malicious: _wire_js__WEBPACK_IMPORTED_MODULE_6__/* .isMalicious */ .RA(identity.classification.status),
    };
}
function toDependency(dependency) {
    const { component, active, triaged, malicious } = toSoftware(dependency);
    return { component, active, triaged, malicious, isForDevelopment: dependency.scenario === 'develop' };
}
function toFile({ path, hashes, classification, identity, quality }) {
    const { component, active, triaged, malicious } = toSoftware(identity);
    return {
        path,
        sha256: hashes,
        component,
        active,
        triaged,
        malicious: malicious || _wire_js__WEBPACK_IMPORTED_MODULE_6__/* .isMalicious */ .RA(classification.status),
        passes: quality.status.toLowerCase() === 'pass',
        dependencyIds: identity.dependencies.length > 0 ? identity.dependencies : NONE,
    };
}
function toRule(violation) {
    const { rule_id: id, category, description, priority, effort, references, statistics } = violation;
    return {
        ...{ id, category, description, priority },
        status: _wire_js__WEBPACK_IMPORTED_MODULE_6__/* .toStatus */ .mf(violation.status, `rule ${id}`),
        severity: _core_model_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .SEVERITIES */ .oC.find((known) => known === violation.severity.toLowerCase()) ?? 'unknown',
        effort: effort.toLowerCase() || null,
        fileIds: references.component,
        hasExclusions: statistics.exclusions > 0,
    };
}
function toAdvisory(vulnerability) {
    const { name, summary, cvss, exploit, violations } = vulnerability;
    const flags = new Set(exploit.map((flag) => flag.toUpperCase()));
    return {
        name,
        summary,
        score: (0,_core_gate_severity_js__WEBPACK_IMPORTED_MODULE_2__/* .usableScore */ .zh)(cvss.baseScore),
        cvssVersion: cvss.version,
        exploited: flags.has('EXISTS'),
        usedByMalware: flags.has('MALWARE'),
        mandated: flags.has('MANDATE'),
        fixable: flags.has('FIXABLE'),
        rules: violations ?? null,
    };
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