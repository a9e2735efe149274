"use strict";
exports.id = 7216;
exports.ids = [7216];
exports.modules = {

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
;