export const id = 7216;
export const ids = [7216];
export const modules = {

/***/ 7509:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B$: () => (/* binding */ unlisted),
/* harmony export */   FG: () => (/* binding */ whyUnknown),
/* harmony export */   WF: () => (/* binding */ mergeListings)
/* harmony export */ });
/* harmony import */ var _model_status_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9599);

function unlisted(why) {
    return {
        absent: why,
        isPackageKnown: false,
        published: null,
        pending: false,
        assessments: {},
        repository: null,
        status: 'pass',
        incidents: [],
        allMalicious: false,
        quarantined: false,
    };
}
/** One question can get several answers. All that any of them holds against the version counts. */
function mergeListings(a, b) {
    const assessments = {};
    for (const name of _model_status_js__WEBPACK_IMPORTED_MODULE_0__/* .ASSESSMENTS */ .kZ) {
        const merged = mergeAssessments(a.assessments[name], b.assessments[name]);
        if (merged)
            assessments[name] = merged;
    }
    return {
        absent: b.absent === null ? null : a.absent,
        isPackageKnown: a.isPackageKnown || b.isPackageKnown,
        published: Math.max(a.published ?? 0, b.published ?? 0) || null,
        pending: a.pending || b.pending,
        assessments,
        repository: mergeAssessments(a.repository, b.repository),
        status: (0,_model_status_js__WEBPACK_IMPORTED_MODULE_0__/* .worstStatus */ .A4)([a.status, b.status]),
        incidents: [...new Set([...a.incidents, ...b.incidents])],
        allMalicious: a.allMalicious || b.allMalicious,
        quarantined: a.quarantined || b.quarantined,
    };
}
function mergeAssessments(a = null, b = null) {
    if (a === null || b === null)
        return a ?? b;
    const rules = new Map(a.rules);
    for (const [id, status] of b.rules)
        rules.set(id, (0,_model_status_js__WEBPACK_IMPORTED_MODULE_0__/* .worstStatus */ .A4)([status, rules.get(id) ?? 'pass']));
    return { ...((0,_model_status_js__WEBPACK_IMPORTED_MODULE_0__/* .reaches */ .O6)(a.status, b.status) ? a : b), rules };
}
/** Null when there is a whole verdict. As in a scan, only an assessment that can never block may be missing. */
function whyUnknown({ absent, pending, assessments }, failOn) {
    if (absent !== null)
        return absent;
    if (pending || Object.keys(assessments).length === 0)
        return 'The catalogue has not finished this version.';
    const missing = _model_status_js__WEBPACK_IMPORTED_MODULE_0__/* .ASSESSMENTS */ .kZ.filter((name) => !assessments[name] && failOn[name] !== 'never');
    return missing.length > 0 ? `The catalogue has not assessed this version for ${missing.join(', ')}.` : null;
}


/***/ }),

/***/ 6144:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _5: () => (/* binding */ versionKey),
/* harmony export */   p: () => (/* binding */ isSameVersion),
/* harmony export */   xJ: () => (/* binding */ publishedVersion),
/* harmony export */   y: () => (/* binding */ exactVersion)
/* harmony export */ });
// How each ecosystem spells a version. Two spellings are equal only where the registry cannot hold both.
const NUGET_FEEDS = ['nuget', 'psgallery'];
/** Words that stand in a version's place. */
const PLACEHOLDER = /^(latest(\.\w+)?|release|unknown|unspecified|noassertion|none)$/i;
const WILDCARD = /(^|\.)x(\.|$)|\+$/i;
/** The one version that the text names, as in `1.2.3`, `== 1.2.3` or `[1.2.3]`. Null for a range or a tag. */
function exactVersion(ecosystem, text) {
    const version = text.trim().replace(/^=+\s*|^\[(.*)\]$/, '$1');
    // To npm, `1.2` is a range.
    if (ecosystem === 'npm')
        return /^v?(\d+\.\d+\.\d+(?:[-+][\w.+-]+)?)$/.exec(version)?.[1] ?? null;
    const start = ecosystem === 'maven' ? /^\w/ : /^v?\d/i;
    const isExact = start.test(version) && /^[\w.+!-]+$/.test(version);
    return isExact && !WILDCARD.test(version) && !PLACEHOLDER.test(version) ? version : null;
}
/** The spelling to ask the catalogue for. NuGet publishes `1.0` and `1.0.0.0` as `1.0.0`. */
function publishedVersion(ecosystem, version) {
    if (ecosystem !== 'nuget')
        return version;
    const [, release, label = ''] = /^(\d+(?:\.\d+){0,3})(-[^+]+)?(?:\+.*)?$/.exec(version) ?? [];
    if (release === undefined)
        return version;
    const [major, minor = '0', patch = '0', revision = '0'] = release.split('.').map(withoutLeadingZeros);
    return [major, minor, patch, ...(revision === '0' ? [] : [revision])].join('.') + label;
}
/** Equal for the spellings of one version. */
function versionKey(ecosystem, version) {
    if (NUGET_FEEDS.includes(ecosystem))
        return publishedVersion('nuget', version).toLowerCase();
    return ecosystem === 'pypi' ? pythonKey(version) : version;
}
function isSameVersion(ecosystem, a, b) {
    return versionKey(ecosystem, a) === versionKey(ecosystem, b);
}
const PYTHON_WORDS = {
    alpha: 'a',
    beta: 'b',
    c: 'rc',
    pre: 'rc',
    preview: 'rc',
    r: 'post',
    rev: 'post',
};
/** After PEP 440: `v1.0.0-RC.1` is `1rc1`. */
function pythonKey(version) {
    // Most are plain numbers, and a lock file has thousands.
    if (/^(?:0|[1-9]\d*)(?:\.(?:0|[1-9]\d*)){0,3}$/.test(version))
        return version.replace(/(?:\.0)+$/, '');
    const [, release, suffix = '', local = ''] = /^v?((?:\d+!)?\d+(?:\.\d+)*)([^+]*)(.*)$/.exec(version.toLowerCase()) ?? [];
    if (release === undefined)
        return version;
    const numbers = release.split('.').map(withoutLeadingZeros);
    while (numbers.length > 1 && numbers.at(-1) === '0')
        numbers.pop();
    const marks = suffix
        .replace(/^-(?=\d)/, 'post')
        .replace(/[-_.]?([a-z]+)[-_.]?(\d*)/g, (_, word, number) => {
        return `${PYTHON_WORDS[word] ?? word}${withoutLeadingZeros(number || '0')}`;
    });
    return numbers.join('.') + marks + local;
}
function withoutLeadingZeros(number) {
    return number.replace(/^0+(?=\d)/, '');
}


/***/ }),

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

/***/ 7216:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  communityCatalogue: () => (/* binding */ communityCatalogue)
});

// EXTERNAL MODULE: ./node_modules/valibot/dist/index.mjs
var dist = __webpack_require__(7934);
// EXTERNAL MODULE: ./src/core/dependencies/listing.ts
var dependencies_listing = __webpack_require__(7509);
// EXTERNAL MODULE: ./src/core/errors.ts
var errors = __webpack_require__(4296);
// EXTERNAL MODULE: ./src/core/model/purl.ts
var model_purl = __webpack_require__(3172);
// EXTERNAL MODULE: ./src/system/look-up.ts
var look_up = __webpack_require__(6746);
// EXTERNAL MODULE: ./src/core/dates.ts
var dates = __webpack_require__(194);
// EXTERNAL MODULE: ./src/core/dependencies/versions.ts
var versions = __webpack_require__(6144);
// EXTERNAL MODULE: ./src/core/model/status.ts
var model_status = __webpack_require__(9599);
// EXTERNAL MODULE: ./src/formats/full-report.ts
var full_report = __webpack_require__(6761);
// EXTERNAL MODULE: ./src/formats/wire.ts
var wire = __webpack_require__(8807);
;// CONCATENATED MODULE: ./src/service/community/listings.ts








// The parts of the catalogue's answers that the dependency gate reads.
const Flag = dist/* nullish */.cl6(dist/* boolean */.zMY(), false);
/** An empty map can be null, and a map can be a list. */
function valuesOf(item) {
    const values = (given) => typeof given === 'object' && given !== null ? Object.values(given) : given;
    return dist/* pipe */.FsL(dist/* optional */.lqM(dist/* unknown */.L5J(), null), dist/* transform */.pdi(values), (0,wire/* listOf */.c3)(item));
}
const Identity = dist/* nullish */.cl6(dist/* object */.Ikc({ version: wire/* Text */.EY, removed: Flag }), {});
const WireVersion = dist/* object */.Ikc({
    version: dist/* string */.YjP(),
    published: dist/* fallback */.NpB(dist/* string */.YjP(), ''),
    incidents: valuesOf(dist/* object */.Ikc({ type: wire/* Text */.EY })),
    quality: dist/* nullish */.cl6(dist/* object */.Ikc({ status: wire/* Text */.EY }), {}),
    assessments: wire/* WireAssessments */.L6,
});
const WirePackage = dist/* object */.Ikc({
    identity: Identity,
    all_malicious: Flag,
    is_quarantined: Flag,
    quarantine: dist/* nullish */.cl6(dist/* object */.Ikc({ expired: Flag }), {}),
    // Without the field, a known version would look unknown.
    versions: dist/* nullable */.mee(dist/* array */.YOg(WireVersion), []),
});
const WireReport = dist/* object */.Ikc({
    info: dist/* object */.Ikc({ file: dist/* nullish */.cl6(dist/* object */.Ikc({ hashes: wire/* Sha256 */.IA, identity: Identity }), {}) }),
    metadata: dist/* nullish */.cl6(dist/* object */.Ikc({
        violations: valuesOf(full_report/* WireViolation */.h$),
        vulnerabilities: dist/* nullish */.cl6(dist/* record */.g1P(dist/* string */.YjP(), full_report/* WireVulnerability */.wu), {}),
    }), { violations: null }),
});
/** An answer can hold other versions, and its `identity` can be the latest one's. Neither says anything of `asked`. */
function toListing(found, asked) {
    const isAsked = ({ version }) => (0,versions/* isSameVersion */.p)(asked.type, version, asked.version);
    const ofPackage = {
        ...(0,dependencies_listing/* unlisted */.B$)('The catalogue does not know this version.'),
        isPackageKnown: true,
        incidents: found.identity.removed && isAsked(found.identity) ? ['removal'] : [],
        allMalicious: found.all_malicious,
        quarantined: found.is_quarantined && !found.quarantine.expired,
    };
    return found.versions
        .filter(isAsked)
        .map((version) => versionListing(version, (0,model_purl/* formatPurl */.dd)(asked)))
        .reduce(dependencies_listing/* mergeListings */.WF, ofPackage);
}
function versionListing({ published, incidents, quality, assessments }, name) {
    const enabled = Object.entries(assessments).flatMap(([topic, each]) => (each?.enabled ? [{ topic, ...each }] : []));
    const finished = enabled.filter(({ status }) => !isPending(status));
    const statusOf = ({ status }) => (0,wire/* toStatus */.mf)(status, name);
    // Assessments that we do not know count towards the catalogue's own verdict.
    const status = (0,model_status/* worstStatus */.A4)([...finished, ...(isPending(quality.status) ? [] : [quality])].map(statusOf));
    const repository = finished.find(({ topic }) => topic === 'repository');
    const toAssessment = ({ label, count, ...rated }) => {
        return { status: statusOf(rated), label, count, otherRisks: [], rules: new Map() };
    };
    return {
        absent: null,
        isPackageKnown: true,
        published: (0,dates/* momentOrNull */.Vc)(published),
        pending: finished.length < enabled.length || quality.status.toLowerCase() === 'pending',
        assessments: (0,wire/* toAssessments */.lN)(Object.fromEntries(finished.map((each) => [each.topic, each]))),
        repository: repository ? toAssessment(repository) : null,
        status,
        incidents: incidents.map(({ type }) => type.toLowerCase()),
        allMalicious: false,
        quarantined: false,
    };
}
function isPending(status) {
    return ['', 'pending'].includes(status.toLowerCase());
}
/** Null for the report of another version, whose hash and advisories must not stand for those of `asked`. */
function toPackageReport({ info, metadata }, asked) {
    const { hashes: sha256, identity } = info.file;
    if (identity.version !== '' && !(0,versions/* isSameVersion */.p)(asked.type, identity.version, asked.version))
        return null;
    const advisories = Object.entries(metadata.vulnerabilities)
        .filter(([, { exploit }]) => !exploit.some((flag) => flag.toUpperCase() === 'TRIAGED'))
        .map(([id, vulnerability]) => [id, (0,full_report/* toAdvisory */.ZJ)(vulnerability)]);
    return { sha256, rules: metadata.violations.map(full_report/* toRule */.Aw), advisories: new Map(advisories) };
}

;// CONCATENATED MODULE: ./src/service/community/catalogue.ts






const Figure = dist/* nullish */.cl6(dist/* number */.aig(), null);
const Account = dist/* object */.Ikc({
    entitlements: dist/* nullish */.cl6(dist/* object */.Ikc({ api_requests: dist/* nullish */.cl6(dist/* object */.Ikc({ used: Figure, allowed: Figure }), {}) }), {}),
});
/** Codes for one item that say something about the package. Any other means that the look-up itself failed. */
const ABOUT_THE_PACKAGE = [400, 404, 422];
const ABOUT_THE_QUOTA = [402, 429];
const SEARCH_ATTEMPTS = 2;
const MAX_INFO_LENGTH = 200;
function communityCatalogue(api) {
    return {
        batchSize: api.batchSize,
        async remainingQuota() {
            try {
                const { used, allowed } = (await api.account(Account)).entitlements.api_requests;
                return allowed === null ? null : Math.max(0, allowed - (used ?? 0));
            }
            catch (error) {
                // Not every tier is known to have this route.
                if ((0,errors/* isRefusal */.vu)(error, 400, 403, 404) || error instanceof errors/* UnexpectedAnswer */.M7)
                    return null;
                throw error;
            }
        },
        async lookUp(purls) {
            const questions = purls.map((purl) => ({ purl, listing: null, failure: 'The answer leaves it out.' }));
            for (let attempt = 0; attempt < SEARCH_ATTEMPTS; attempt++)
                await askOpen(api, questions);
            return questions.map(({ purl, listing, failure, code }) => listing ??
                new errors/* GateError */.ue(`The catalogue could not look up ${(0,model_purl/* formatPurl */.dd)(purl)}. ${failure}`, ABOUT_THE_QUOTA.includes(code ?? 0)
                    ? 'Check the quota with `artifact-gate community account`, and run again.'
                    : 'Run again later.'));
        },
        report(purl) {
            return (0,look_up/* lookUp */.T)(api.versionReport(purl, WireReport).then((report) => toPackageReport(report, purl)));
        },
    };
}
/** Asks the questions that have no listing yet, and records the answers in them. */
async function askOpen(api, questions) {
    const open = new Map(questions.flatMap((question, index) => (question.listing ? [] : [[`q${index}`, question]])));
    const queries = [...open].map(([uuid, { purl }]) => ({ uuid, purl: (0,model_purl/* formatPurl */.dd)(purl) }));
    const { packages, errors } = await api.searchAll(queries, WirePackage);
    for (const { uuid, package: found } of packages) {
        const question = open.get(uuid);
        if (question === undefined)
            continue;
        const listing = toListing(found, question.purl);
        question.listing = question.listing ? (0,dependencies_listing/* mergeListings */.WF)(question.listing, listing) : listing;
    }
    for (const { uuid, code, info } of errors) {
        const question = open.get(uuid);
        if (question === undefined || question.listing !== null)
            continue;
        const detail = `${code} ${info.slice(0, MAX_INFO_LENGTH)}`.trim();
        if (code === 404)
            question.listing = (0,dependencies_listing/* unlisted */.B$)('The catalogue does not know this package or version.');
        else if (ABOUT_THE_PACKAGE.includes(code))
            question.listing = (0,dependencies_listing/* unlisted */.B$)(`The catalogue cannot look it up: ${detail}`);
        else
            Object.assign(question, { failure: `It answered: ${detail}`, code });
    }
}


/***/ })

};
